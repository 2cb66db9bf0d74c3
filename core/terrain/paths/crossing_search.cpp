#include "core/terrain/paths/crossing_search.hpp"

#include <array>

#include "core/text/errors.hpp"

namespace hillhop {

namespace {

// Both in px.
constexpr double kTouching = 1e-3;
constexpr double kShortestLoop = 4;
/// A scribble of n strokes has n² pairs to look at.
constexpr std::size_t kMostComparisons = 20'000'000;

/// A part of a span, as its chord and how far it can stray from that.
struct Stretch {
    Stretch(const PlacedSpan& whole, Interval range)
        : span(whole),
          places(range),
          from(whole.at(range.from)),
          to(whole.at(range.to)),
          sag(whole.bendBound() * square(range.size()) / 8) {}

    [[nodiscard]] double stationAt(double share) const {
        return span.stationAt(std::lerp(places.from, places.to, share));
    }
    /// How far along the chord its nearest point to `point` is, from 0 to 1.
    [[nodiscard]] double shareOf(Vec2 point) const {
        return from == to
                   ? 0
                   : std::clamp(dot(point - from, to - from) / lengthSquared(to - from), 0.0, 1.0);
    }

    const PlacedSpan& span;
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
    explicit CrossingSearch(const PathIndex& index) : index_(index) {}

    std::vector<Crossing> run() {
        const std::vector<PlacedSpan>& spans = index_.spans();
        for (std::size_t first = 0; first < spans.size(); ++first) {
            const Chain& chain = index_.chains()[spans[first].subpath];
            // Neighbours are the two sides of a corner.
            if (chain.isClosed || first + 2 >= chain.end) continue;
            index_.tree().forEachIn(
                spans[first].bounds().grown(kTouching), [&](std::size_t second) {
                    count();
                    if (second > first + 1 && second < chain.end)
                        compare({spans[first], {0, 1}}, {spans[second], {0, 1}});
                });
        }
        std::ranges::sort(found_, {}, [](const Crossing& crossing) {
            return std::pair(crossing.first, crossing.second);
        });
        return std::move(found_);
    }

private:
    void count() {
        if (++comparisons_ > kMostComparisons || found_.size() > kMostCrossings)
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
            const Stretch half(halved.span, places);
            return compare(halvesFirst ? half : a, halvesFirst ? b : half);
        };
        return compareHalf({halved.places.from, halved.places.middle()}) ||
               compareHalf({halved.places.middle(), halved.places.to});
    }

    const PathIndex& index_;
    std::vector<Crossing> found_;
    std::size_t comparisons_ = 0;
};

}  // namespace

std::vector<Crossing> findCrossings(const PathIndex& index) {
    return CrossingSearch(index).run();
}

}  // namespace hillhop
