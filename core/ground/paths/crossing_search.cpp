#include "core/ground/paths/crossing_search.hpp"

#include <array>
#include <utility>

#include "core/base/errors.hpp"

namespace hillhop {

namespace {

constexpr std::size_t kMostCrossings = 2000;
/// A scribble of n strokes has n² pairs to look at.
constexpr std::size_t kMostComparisons = 20'000'000;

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
    explicit CrossingSearch(const PathIndex& index) : index_(index) {}

    std::vector<Crossing> run() {
        for (const Chain& chain : index_.chains()) {
            if (chain.isClosed || chain.end - chain.first < 3) continue;
            for (std::size_t span = chain.first; span < chain.end; ++span)
                compareWithLater(span, chain.end);
        }
        if (found_.size() > kMostCrossings) refuse();
        std::ranges::sort(found_, {}, [](const Crossing& crossing) {
            return std::pair(crossing.first, crossing.second);
        });
        return std::move(found_);
    }

private:
    void compareWithLater(std::size_t span, std::size_t end) {
        const auto whole = [this](std::size_t i) {
            return Stretch(index_.spans()[i], index_.stationAt(i, 0), {0, 1});
        };
        index_.tree().forEachIn(index_.spans()[span].bounds().grown(kTouching),
                                [&](std::size_t other) {
                                    count();
                                    // Neighbours are the two sides of a corner.
                                    if (other > span + 1 && other < end)
                                        compare(whole(span), whole(other));
                                });
    }

    void count() {
        if (++comparisons_ > kMostComparisons || found_.size() > kMostCrossings) refuse();
    }

    [[noreturn]] static void refuse() {
        throw InputError(
            "terrain.paths",
            Text::tr("the open paths cross or crowd themselves too much; allowed: %1 crossings")
                .arg(kMostCrossings));
    }

    /// Returns whether the stretches touch tangentially, in which case the rest can be skipped.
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
    std::size_t comparisons_ = 0;
    std::vector<Crossing> found_;
};

}  // namespace

std::vector<Crossing> findCrossings(const PathIndex& index) {
    return CrossingSearch(index).run();
}

}  // namespace hillhop
