#include "core/terrain/paths/path_index.hpp"

#include <mutex>
#include <utility>

#include "core/math/random.hpp"
#include "core/terrain/paths/crossing_search.hpp"
#include "core/terrain/paths/path_data.hpp"
#include "core/text/errors.hpp"

namespace hillhop {

namespace {

/// A stroke is a few spans, but a huge ellipse is hundreds.
constexpr std::size_t kMostSpans = 5 * kMostStrokes;

/// Up to this many spans get a tree of their own, which is quick to build and the best to search.
constexpr std::size_t kMostSpansInOneTree = 512;

/// The spans that an edit replaced: those from `first` up to `formerEnd` by those up to `end`.
struct ChangedSpans {
    ChangedSpans(const PathIndex& former, const PathIndex& index)
        : formerEnd(former.spans().size()), end(index.spans().size()) {
        std::span before(former.sections());
        std::span after(index.sections());
        while (!before.empty() && !after.empty() && before.front() == after.front()) {
            first += after.front()->spans.size();
            before = before.subspan(1);
            after = after.subspan(1);
        }
        while (!before.empty() && !after.empty() && before.back() == after.back()) {
            formerEnd -= before.back()->spans.size();
            end -= after.back()->spans.size();
            before = before.first(before.size() - 1);
            after = after.first(after.size() - 1);
        }
    }

    [[nodiscard]] bool took(std::size_t span) const { return span >= first && span < formerEnd; }
    /// The new number of a span that was kept.
    [[nodiscard]] std::size_t moved(std::size_t span) const {
        return span < first ? span : span - formerEnd + end;
    }

    std::size_t first = 0;
    std::size_t formerEnd;
    std::size_t end;
};

}  // namespace

PathIndex::PathIndex(Texts data, const PathIndex* former) : data_(std::move(data)) {
    tracePieces(former);
    layOut();
    buildTree();
    findTouches(former);
    crossings_ = crossingsAt(*this, touches_);
}

void PathIndex::tracePieces(const PathIndex* former) {
    const auto formerTracing = [&](std::size_t path, std::size_t i) {
        const bool isKept = former != nullptr && path < former->pieces_.size() &&
                            i < former->pieces_[path].size() &&
                            former->data_.pieces()[path][i] == data_.pieces()[path][i];
        return isKept ? former->pieces_[path][i] : nullptr;
    };
    std::size_t strokesLeft = kMostStrokes;
    std::size_t spansLeft = kMostSpans;
    pieces_.resize(data_.size());
    for (std::size_t path = 0; path < data_.size(); ++path) {
        Cursor cursor;
        for (const Texts::Piece& text : data_.pieces()[path]) {
            std::shared_ptr<const TracedPiece> piece = formerTracing(path, pieces_[path].size());
            if (!piece || !piece->follows(cursor) || piece->strokeCount() > strokesLeft ||
                piece->spanCount() > spansLeft) {
                piece = within("terrain.paths." + std::to_string(path), [&] {
                    return std::make_shared<const TracedPiece>(*text, cursor, pieces_[path].empty(),
                                                               strokesLeft, spansLeft);
                });
            }
            cursor = piece->exitFrom(cursor);
            strokesLeft -= piece->strokeCount();
            spansLeft -= piece->spanCount();
            pieces_[path].push_back(std::move(piece));
        }
    }
    spans_.reserve(kMostSpans - spansLeft);
    placings_.reserve(kMostSpans - spansLeft);
}

void PathIndex::layOut() {
    // The gap of 1 keeps the end of a subpath from sharing a station with the start of the next.
    double station = -1;
    bool hasChain = false;  // the present subpath
    for (std::size_t path = 0; path < pieces_.size(); ++path) {
        for (const auto& piece : pieces_[path]) {
            for (const Section& section : piece->sections()) {
                hasChain = hasChain && !section.opens;
                if (!section.spans.empty() && !std::exchange(hasChain, true)) {
                    chains_.push_back(
                        {.first = spans_.size(), .path = path, .firstSection = sections_.size()});
                    station += 1;
                }
                if (!section.spans.empty()) station = place(section, station);
                if (hasChain && section.closes) hasBodies_ = chains_.back().isClosed = true;
            }
        }
    }
}

double PathIndex::place(const Section& section, double station) {
    Chain& chain = chains_.back();
    if (spans_.size() == chain.first || isSharpCorner(*spans_.back(), section.spans.front()))
        cornerless_.push_back({station, station});
    const std::size_t first = spans_.size();
    spans_.resize(first + section.spans.size());
    placings_.resize(spans_.size());
    // The stations are summed span by span, so they do not depend on where sections begin.
    std::size_t i = 0;
    const auto placeUpTo = [&](std::size_t end) {
        const auto chainIndex = static_cast<std::uint32_t>(chains_.size() - 1);
        const auto stretch = static_cast<std::uint32_t>(cornerless_.size() - 1);
        for (; i < end; ++i) {
            spans_[first + i] = &section.spans[i];
            placings_[first + i] = {station, chainIndex, stretch};
            station += section.sizes[i];
        }
        cornerless_.back().to = station;
    };
    for (const std::size_t corner : section.corners) {
        placeUpTo(corner);
        cornerless_.push_back({station, station});
    }
    placeUpTo(section.spans.size());
    sections_.push_back(&section);
    chain.end = spans_.size();
    chain.endSection = sections_.size();
    chain.bounds.cover(section.tree.bounds());
    return station;
}

void PathIndex::buildTree() {
    if (spans_.size() <= kMostSpansInOneTree) {
        std::vector<Rect> boxes(spans_.size());
        std::ranges::transform(spans_, boxes.begin(), &Span::bounds);
        tree_ = BoxTree(boxes);
        return;
    }
    std::vector<BoxTree::Graft> grafts;
    grafts.reserve(sections_.size());
    std::size_t first = 0;
    for (const Section* section : sections_)
        grafts.push_back({&section->tree, std::exchange(first, first + section->spans.size())});
    tree_ = BoxTree(std::move(grafts));
}

void PathIndex::findTouches(const PathIndex* former) {
    std::pair<std::size_t, std::size_t> searched(0, spans_.size());
    // Near the limit only a whole search can tell whether the paths are allowed.
    if (former != nullptr && former->comparisons_ < kMostComparisons / 2) {
        const ChangedSpans changed(*former, *this);
        // Then two spans that were kept are in one open chain if they were before.
        const auto isSameChain = [&](const Chain& before, const Chain& after) {
            return before.isClosed == after.isClosed && before.firstSection == after.firstSection &&
                   before.endSection == after.endSection;
        };
        if (std::ranges::equal(former->chains_, chains_, isSameChain)) {
            for (const auto& [first, second] : former->touches_) {
                if (!changed.took(first) && !changed.took(second))
                    touches_.emplace_back(changed.moved(first), changed.moved(second));
            }
            searched = {changed.first, changed.end};
            comparisons_ = former->comparisons_;
        }
    }
    addTouches(*this, searched.first, searched.second, touches_, comparisons_);
}

std::shared_ptr<const PathIndex> PathIndex::shared(const Texts& data) {
    static std::mutex mutex;
    static std::vector<std::weak_ptr<const PathIndex>> made;
    // A scene is checked before it is run, and the index of the check must last until then.
    static std::shared_ptr<const PathIndex> latest;
    std::unique_lock lock(mutex);
    std::erase_if(made, [](const auto& index) { return index.expired(); });
    for (const auto& known : made) {
        if (auto index = known.lock(); index && index->data_.isSameAs(data)) return index;
    }
    const std::shared_ptr<const PathIndex> former = latest;
    lock.unlock();
    auto index = std::make_shared<const PathIndex>(data, former.get());
    lock.lock();
    made.emplace_back(latest = index);
    return index;
}

std::optional<std::size_t> PathIndex::neighbour(std::size_t span, int way) const {
    const Chain& chain = chainOf(span);
    if (span != (way > 0 ? chain.end - 1 : chain.first)) return way > 0 ? span + 1 : span - 1;
    if (!chain.isClosed) return std::nullopt;
    return way > 0 ? chain.first : chain.end - 1;
}

std::size_t PathIndex::spanAt(double station) const {
    const auto after = std::ranges::upper_bound(placings_, station, {}, &Placing::station);
    return std::max<std::size_t>(static_cast<std::size_t>(after - placings_.begin()), 1) - 1;
}

Interval PathIndex::stationsAround(double station) const {
    const Chain& chain = chainOf(spanAt(station));
    return {stationAt(chain.first, 0), stationAt(chain.end - 1, 1)};
}

Vec2 PathIndex::pointAt(double station, std::size_t likely) const {
    const bool isLikely = station >= placings_[likely].station && station < stationAt(likely, 1);
    const std::size_t index = isLikely ? likely : spanAt(station);
    const Span& span = *spans_[index];
    return span.at(std::clamp((station - placings_[index].station) / span.size, 0.0, 1.0));
}

bool PathIndex::contains(Vec2 point) const {
    if (!hasBodies_ || !bounds().contains(point)) return false;
    // Each path flips bits of its own, which are left set if a ray upwards crosses it an odd number
    // of times.
    constexpr RandomTable kBits(1, 1);
    std::uint64_t odd = 0;
    tree_.forEachIn({{point.x, point.x}, {-kInfinity, point.y}}, [&](std::size_t index) {
        const Span& span = *spans_[index];
        const Chain& chain = chainOf(index);
        if (!chain.isClosed || (span.from.x <= point.x) == (span.to.x <= point.x)) return;
        if (span.bounds().y.to < point.y || span.heightAt(point.x) < point.y)
            odd ^=
                static_cast<std::uint64_t>(0x1p53 * kBits[static_cast<std::int64_t>(chain.path)]);
    });
    return odd != 0;
}

double PathIndex::topAt(double x) const {
    constexpr double kNone = std::numeric_limits<double>::max();
    double top = kNone;
    tree_.search(
        [x](const Rect& box) {
            if (!box.x.contains(x)) return kInfinity;
            return box.y.from;
        },
        top, [&](std::size_t span) { top = std::min(top, spans_[span]->heightAt(x)); });
    if (top == kNone) return kInfinity;
    return top;
}

}  // namespace hillhop
