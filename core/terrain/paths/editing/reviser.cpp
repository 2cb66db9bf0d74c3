#include "core/terrain/paths/editing/reviser.hpp"

namespace hillhop::editing {

namespace {

/// A route as it is written, with a splice in place if there is one.
class WrittenRoute {
public:
    explicit WrittenRoute(const Route& route, const Splice* splice = nullptr)
        : route_(route),
          splice_(splice),
          edges_(route.edges.size() +
                 (splice != nullptr ? splice->part.edges.size() - splice->count : 0)) {}

    /// A body's last line is left to its Z.
    [[nodiscard]] std::size_t strokeCount() const {
        return edges_ - (edges_ > 0 && route_.isClosed && edge(edges_ - 1).isLine() ? 1 : 0);
    }
    [[nodiscard]] std::size_t pieceCount() const {
        return (strokeCount() + kSectionStrokes - 1) / kSectionStrokes;
    }

    [[nodiscard]] std::string piece(std::size_t index, bool opensPath) const {
        const std::size_t end = std::min((index + 1) * kSectionStrokes, strokeCount());
        Subpath part{.start = edge(0).from, .isClosed = route_.isClosed && end == strokeCount()};
        for (std::size_t i = index * kSectionStrokes; i < end; ++i) part.strokes.push_back(edge(i));
        if (route_.isClosed && end == edges_) part.strokes.back().to = part.start;
        if (index > 0) return formatPiece(part, PieceStart::Stroke);
        return formatPiece(part, opensPath ? PieceStart::Path : PieceStart::Subpath);
    }

private:
    [[nodiscard]] const Edge& edge(std::size_t index) const {
        if (splice_ == nullptr || index < splice_->first) return route_.edges[index];
        const Edges& spliced = splice_->part.edges;
        if (index < splice_->first + spliced.size()) return spliced[index - splice_->first];
        return route_.edges[index - spliced.size() + splice_->count];
    }

    const Route& route_;
    const Splice* splice_;
    std::size_t edges_;
};

/// A piece that reads the same as the one in its place before stays that one, and so stays traced.
Texts::Piece pieceLike(const Texts& former, std::size_t path, std::size_t index, std::string text) {
    if (path < former.size() && index < former.pieces()[path].size() &&
        *former.pieces()[path][index] == text)
        return former.pieces()[path][index];
    return std::make_shared<const std::string>(std::move(text));
}

void appendPieces(const WrittenRoute& route, const Texts& former, std::size_t path,
                  Texts::Pieces& pieces) {
    for (std::size_t i = 0; i < route.pieceCount(); ++i)
        pieces.push_back(pieceLike(former, path, pieces.size(), route.piece(i, pieces.empty())));
}

bool isIdle(const Splice& splice, const Drawing& drawing) {
    return std::ranges::equal(
        splice.part.edges,
        std::span(drawing.routes()[splice.route].edges).subspan(splice.first, splice.count));
}

}  // namespace

Texts Reviser::revised(const Revision& revision) {
    const std::optional<Splice>& splice = revision.splice;
    if (splice && isIdle(*splice, drawing_)) return drawing_.texts();
    std::optional<Layout> layout;
    if (splice) {
        const WrittenRoute route(drawing_.routes()[splice->route], &*splice);
        layout = {splice->route, splice->first, splice->count, splice->part.edges.size(),
                  route.strokeCount()};
        if (layout == layout_ && route.strokeCount() > 0) return written_ = patched(*splice);
    }

    std::vector<Texts::Pieces> paths;
    paths.reserve(drawing_.texts().size());
    for (std::size_t path = 0; path < drawing_.texts().size(); ++path) {
        paths.push_back(changes(revision, path) ? rewritten(revision, path)
                                                : drawing_.texts().pieces()[path]);
    }
    Texts::Pieces added;
    for (const Route& route : revision.added)
        appendPieces(WrittenRoute(route), written_, paths.size(), added);
    paths.push_back(std::move(added));
    std::erase(paths, Texts::Pieces());
    layout_ = layout;
    return written_ = Texts::ofPieces(std::move(paths));
}

bool Reviser::changes(const Revision& revision, std::size_t path) const {
    const auto [first, end] = drawing_.routesOf(path);
    if (revision.splice) return revision.splice->route >= first && revision.splice->route < end;
    return std::any_of(revision.replaced.lower_bound(first), revision.replaced.lower_bound(end),
                       [this](const auto& entry) {
                           return entry.second.size() != 1 ||
                                  entry.second.front() != drawing_.routes()[entry.first];
                       });
}

Texts::Pieces Reviser::rewritten(const Revision& revision, std::size_t path) {
    Texts::Pieces pieces;
    const auto add = [&](const Route& route, const Splice* splice = nullptr) {
        appendPieces(WrittenRoute(route, splice), written_, path, pieces);
    };
    const auto [first, end] = drawing_.routesOf(path);
    for (std::size_t index = first; index < end; ++index) {
        const auto entry = revision.replaced.find(index);
        if (entry != revision.replaced.end()) {
            std::ranges::for_each(entry->second, add);
        } else if (revision.splice && revision.splice->route == index) {
            path_ = path;
            firstPiece_ = pieces.size();
            add(drawing_.routes()[index], &*revision.splice);
        } else {
            add(drawing_.routes()[index]);
        }
    }
    return pieces;
}

Texts Reviser::patched(const Splice& splice) const {
    const WrittenRoute route(drawing_.routes()[splice.route], &splice);
    std::vector<Texts::Pieces> paths(written_.pieces().begin(), written_.pieces().end());
    const std::size_t last = (splice.first + splice.part.edges.size()) / kSectionStrokes;
    for (std::size_t i = splice.first / kSectionStrokes; i <= last && i < route.pieceCount(); ++i) {
        const std::size_t index = firstPiece_ + i;
        paths[path_][index] = pieceLike(written_, path_, index, route.piece(i, index == 0));
    }
    return Texts::ofPieces(std::move(paths));
}

}  // namespace hillhop::editing
