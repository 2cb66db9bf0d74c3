#include "core/terrain/paths/crossing_search.hpp"

#include <array>
#include <utility>

#include "core/text/errors.hpp"

namespace hillhop {

namespace {

// Both in px.
constexpr double kTouching = 1e-3;
constexpr double kShortestLoop = 4;

/// A part of a span, as its chord and how far it can stray from that.
struct Stretch {
    Stretch(const Span& whole, double start, Interval range)
        : span(whole),
          station(start),
          places(range),
          from(whole.at(range.from)),
          to(whole.at(range.to)),
          sag(whole.bendBound() * square(range.size()) / 8) {}

    [[nodiscard]] double stationAt(double share) const {
        return station + std::lerp(places.from, places.to, share) * span.size;
    }
    /// How far along the chord its nearest point to `point` is, from 0 to 1.
    [[nodiscard]] double shareOf(Vec2 point) const {
        return from == to
                   ? 0
                   : std::clamp(dot(point - from, to - from) / lengthSquared(to - from), 0.0, 1.0);
    }

    const Span& span;
    double station;  ///< at which the span starts
    Interval places;
    Vec2 from;
    Vec2 to;
    double sag;
};

/// The shares along two chords at which they are closest.
Vec2 closestShares(const Stretch& a, const Stretch& b) {
    const Vec2 meeting =
        Vec2(cross(b.from - a.from, b.to - b.from), cross(b.from - a.from, a.to - a.from)) /
        cross(a.to - a.from, b.to - b.from);
    if (Rect{{0, 1}, {0, 1}}.contains(meeting)) return meeting;
    return std::ranges::min(
        std::array{Vec2(0, b.shareOf(a.from)), Vec2(1, b.shareOf(a.to)), Vec2(a.shareOf(b.from), 0),
                   Vec2(a.shareOf(b.to), 1)},
        {}, [&](Vec2 shares) {
            return lengthSquared(lerp(a.from, a.to, shares.x) - lerp(b.from, b.to, shares.y));
        });
}

class CrossingSearch {
public:
    CrossingSearch(const PathIndex& index, std::size_t& comparisons)
        : index_(index), comparisons_(comparisons) {}

    /// By their shapes alone, so that the answer outlasts an edit of any other span.
    bool touches(const Touch& pair) {
        const Span& first = index_.spans()[pair.first];
        const Span& second = index_.spans()[pair.second];
        if (!first.bounds().grown(kTouching).overlaps(second.bounds())) return false;
        compare({first, 0, {0, 1}}, {second, first.size + 2 * kShortestLoop, {0, 1}});
        return !std::exchange(found_, {}).empty();
    }

    std::vector<Crossing> crossingsAt(std::span<const Touch> touches) {
        const auto whole = [this](std::size_t span) {
            return Stretch(index_.spans()[span], index_.stationAt(span, 0), {0, 1});
        };
        for (const auto& [first, second] : touches) compare(whole(first), whole(second));
        if (found_.size() > kMostCrossings) refuse();
        std::ranges::sort(found_, {}, [](const Crossing& crossing) {
            return std::pair(crossing.first, crossing.second);
        });
        return std::move(found_);
    }

    void count() {
        if (++comparisons_ > kMostComparisons || found_.size() > kMostCrossings) refuse();
    }

private:
    [[noreturn]] static void refuse() {
        throw InputError(
            "terrain.paths",
            Text::tr("the open paths cross or crowd themselves too much; allowed: %1 crossings")
                .arg(kMostCrossings));
    }

    /// Returns whether they touch along the way, so that the rest of them need not be looked at.
    bool compare(const Stretch& a, const Stretch& b) {
        count();
        if (b.stationAt(1) - a.stationAt(0) < kShortestLoop) return false;
        const Vec2 shares = closestShares(a, b);
        if (distance(lerp(a.from, a.to, shares.x), lerp(b.from, b.to, shares.y)) >
            kTouching + a.sag + b.sag)
            return false;
        if (a.sag + b.sag < kTouching / 4) {
            const Crossing crossing{a.stationAt(shares.x), b.stationAt(shares.y)};
            if (crossing.second - crossing.first < kShortestLoop) return false;
            found_.push_back(crossing);
            return std::abs(cross(unitOr(a.to - a.from, {}), unitOr(b.to - b.from, {}))) < 0.05;
        }
        const bool halvesFirst = a.sag > b.sag;
        const Stretch& halved = halvesFirst ? a : b;
        const auto compareHalf = [&](Interval places) {
            const Stretch half(halved.span, halved.station, places);
            return compare(halvesFirst ? half : a, halvesFirst ? b : half);
        };
        return compareHalf({halved.places.from, halved.places.middle()}) ||
               compareHalf({halved.places.middle(), halved.places.to});
    }

    const PathIndex& index_;
    std::size_t& comparisons_;
    std::vector<Crossing> found_;
};

}  // namespace

void addTouches(const PathIndex& index, std::size_t first, std::size_t end,
                std::vector<Touch>& touches, std::size_t& comparisons) {
    CrossingSearch search(index, comparisons);
    for (std::size_t span = first; span < end; ++span) {
        const Chain& chain = index.chainOf(span);
        if (chain.isClosed || chain.end - chain.first < 3) continue;
        const Rect near = index.spans()[span].bounds().grown(2 * kTouching);
        index.tree().forEachIn(near, [&](std::size_t other) {
            search.count();
            // A whole search would come upon this pair from its other span too.
            if (other < first || other >= end) search.count();
            const Touch pair = std::minmax(span, other);
            // Neighbours are the two sides of a corner.
            if (pair.second <= pair.first + 1 || other < chain.first || other >= chain.end) return;
            if ((other > span || other < first) && search.touches(pair)) touches.push_back(pair);
        });
    }
}

std::vector<Crossing> crossingsAt(const PathIndex& index, std::span<const Touch> touches) {
    std::size_t comparisons = 0;
    return CrossingSearch(index, comparisons).crossingsAt(touches);
}

}  // namespace hillhop
