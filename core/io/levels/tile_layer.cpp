#include "core/io/levels/tile_layer.hpp"

#include "core/base/errors.hpp"

namespace hillhop::levels {
namespace {

using Point = std::pair<double, double>;

Point keyOf(Vec2 point) {
    return {point.y, point.x};
}

/// The corners, clockwise, if `path` is one polygon within `cell`.
std::vector<Vec2> polygonWithin(const Path& path, const Rect& cell) {
    if (path.size() != 1 || !path.front().isClosed) return {};
    std::vector<Vec2> corners{path.front().start};
    for (const Stroke& stroke : path.front().strokes) {
        if (stroke.kind != StrokeKind::Line) return {};
        corners.push_back(stroke.to);
    }
    if (windingOf(path.front()) < 0) std::ranges::reverse(corners);
    return std::ranges::all_of(corners, [&](Vec2 corner) { return cell.contains(corner); })
               ? corners
               : std::vector<Vec2>();
}

}  // namespace

void countCells(std::int64_t& cells, std::int64_t more) {
    constexpr std::int64_t kMostCells = std::int64_t{4096} * 4096;
    cells += more;
    if (cells > kMostCells)
        throw InputError(Text::tr("there are too many cells; allowed: 4,096 × 4,096 in all"));
}

void TileLayer::Group::addPolygon(std::span<const Vec2> corners, Vec2 shift) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = corners[i] + shift;
        const Vec2 to = corners[(i + 1) % corners.size()] + shift;
        if (from.x != to.x && from.y != to.y) {
            slopes.emplace_back(from, to);
            continue;
        }
        const int axis = from.y == to.y ? 0 : 1;
        auto& line = starts.at(static_cast<std::size_t>(axis));
        for (const auto& [end, weight] : {std::pair(from, 1), std::pair(to, -1)}) {
            const auto entry = line.try_emplace({end[1 - axis], end[axis]}).first;
            entry->second += weight;
            if (entry->second == 0) line.erase(entry);
        }
        // Tiles still to come may cancel some.
        checkStrokes(line.size() / 4);
    }
}

void TileLayer::Group::endRun() {
    if (!run) return;
    const auto [x, y] = *run;
    run.reset();
    addPolygon(
        std::array{Vec2(x.from, y.from), Vec2(x.to, y.from), Vec2(x.to, y.to), Vec2(x.from, y.to)},
        {});
}

Path TileLayer::Group::outlines() const {
    std::multimap<Point, Vec2> edges;
    for (const auto& [from, to] : slopes) edges.emplace(keyOf(from), to);
    for (const int axis : {0, 1}) {
        int forwards = 0;
        Vec2 last{};
        for (const auto& [place, weight] : starts.at(static_cast<std::size_t>(axis))) {
            const Vec2 point =
                axis == 0 ? Vec2(place.second, place.first) : Vec2(place.first, place.second);
            for (int i = 0; i < std::abs(forwards); ++i)
                edges.emplace(keyOf(forwards > 0 ? last : point), forwards > 0 ? point : last);
            forwards += weight;
            last = point;
        }
    }

    Path path;
    while (!edges.empty()) {
        Subpath outline{.start = {edges.begin()->first.second, edges.begin()->first.first},
                        .isClosed = true};
        Vec2 before = outline.start;
        Vec2 at = outline.start;
        do {
            // Where two outlines touch at a corner, each turns right and so keeps to itself.
            const auto [first, end] = edges.equal_range(keyOf(at));
            const auto next = std::max_element(first, end, [&](const auto& one, const auto& other) {
                return cross(at - before, one.second - at) < cross(at - before, other.second - at);
            });
            if (next == end) break;
            const Vec2 to = next->second;
            edges.erase(next);
            if (at != before && cross(at - before, to - at) == 0 && dot(at - before, to - at) > 0)
                outline.strokes.pop_back();
            outline.strokes.push_back({.to = to});
            before = std::exchange(at, to);
        } while (at != outline.start);
        outline.strokes.pop_back();
        if (outline.strokes.size() > 1) path.push_back(std::move(outline));
    }
    return path;
}

std::vector<TileLayer::Prepared> TileLayer::prepared(std::vector<TilePart> parts) {
    std::vector<Prepared> all;
    for (auto& [path, traits, source] : parts) {
        const bool hasShape = source == LevelShape::Source::TileShape;
        Prepared& part =
            all.emplace_back(Prepared{&groups_[{std::move(traits), hasShape || joinsPictures_}]});
        if (hasShape) part.group->source = source;
        if (parts.size() == 1) part.polygon = polygonWithin(path, {{0, cell_.x}, {0, cell_.y}});
        part.isFull =
            !part.polygon.empty() && std::abs(windingOf(path.front())) == 2 * cell_.x * cell_.y;
        if (part.polygon.empty()) part.path = std::move(path);
    }
    return all;
}

void TileLayer::add(Vec2 corner, const std::vector<Prepared>& parts) {
    for (const auto& [group, path, polygon, isFull] : parts) {
        if (isFull) {
            if (group->run && (group->run->x.to != corner.x || group->run->y.from != corner.y))
                group->endRun();
            group->run = {{group->run ? group->run->x.from : corner.x, corner.x + cell_.x},
                          {corner.y, corner.y + cell_.y}};
        } else if (!polygon.empty()) {
            const std::size_t slopes = group->slopes.size();
            group->addPolygon(polygon, corner);
            // Slopes in a line become one stroke.
            checkStrokes((strokes_ += group->slopes.size() - slopes) / 4);
        } else {
            checkStrokes((strokes_ += 4 * std::max<std::size_t>(1, strokesIn(path))) / 4);
            group->others.push_back(transformed(path, Transform::shift(corner)));
        }
    }
}

std::vector<LevelShape> TileLayer::take(const Transform& transform) {
    std::vector<LevelShape> shapes;
    for (auto& [key, group] : groups_) {
        group.endRun();
        if (Path joined = group.outlines(); !joined.empty())
            group.others.push_back(std::move(joined));
        for (Path& path : group.others)
            shapes.push_back({.outline = outlineOf(std::move(path), transform),
                              .traits = key.first,
                              .source = group.source});
    }
    return shapes;
}

}  // namespace hillhop::levels
