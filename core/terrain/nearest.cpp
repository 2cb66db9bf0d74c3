#include "core/terrain/nearest.hpp"

#include "core/math/roots.hpp"

namespace hillhop {
namespace {

/// Branch and bound on the pull, which is the derivative along x of half the squared distance.
/// A foot is where the pull turns from negative to positive.
class FootSearch {
public:
    FootSearch(const Terrain& terrain, Vec2 centre, double reach)
        : terrain_(terrain), centre_(centre), reach_(reach) {}

    std::optional<Foot> over(Interval range) {
        range = range.within(Interval{centre_.x, centre_.x}.grown(reach_))
                    .within({-kWorldEdge, kWorldEdge});
        if (range.size() > 0) {
            searchSegments(terrain_.segmentIndexAt(range.from), terrain_.segmentIndexAt(range.to),
                           range);
        }
        return best_;
    }

private:
    struct Stretch {
        const Segment& segment;
        SegmentIndex index;
        BendBounds bounds;
    };

    [[nodiscard]] double pull(double x, const Jet& jet) const {
        return x - centre_.x + (jet.y - centre_.y) * jet.slope;
    }
    [[nodiscard]] double pullRate(const Jet& jet) const {
        return 1 + square(jet.slope) + (jet.y - centre_.y) * jet.bend;
    }
    [[nodiscard]] Probe probe(const Segment& segment, double x) const {
        return {x, pull(x, segment.jet(x))};
    }
    [[nodiscard]] bool outOfReach(const Band& band) const {
        // Far from the ground countless crests tie within rounding; any one of them will do.
        return band.distanceBound(centre_) > reach_ * (best_ ? 1 - 1e-13 : 1);
    }

    void offer(Vec2 at, SegmentIndex segment, bool atJoint) {
        const double apart = distance(at, centre_);
        if (apart > reach_) return;
        best_ = Foot{at, apart, segment, atJoint};
        reach_ = apart;
    }

    void searchSegments(SegmentIndex first, SegmentIndex last, Interval range) {
        constexpr SegmentIndex kFewSegments = 8;
        if (last - first < kFewSegments) {
            scanSegments(first, last, range);
            return;
        }
        if (outOfReach(terrain_.wideBand(range))) return;
        // The halves share a segment, so that each joint is inside one of them.
        const SegmentIndex middle = first + (last - first) / 2;
        const Interval shared = terrain_.segment(middle).x;
        const auto left = [&] { searchSegments(first, middle, {range.from, shared.to}); };
        const auto right = [&] { searchSegments(middle, last, {shared.from, range.to}); };
        nearerFirst(shared.middle(), left, right);
    }

    void scanSegments(SegmentIndex first, SegmentIndex last, Interval range) {
        double pullBefore = 0;
        for (SegmentIndex index = first; index <= last; ++index) {
            const Segment segment = terrain_.segment(index);
            const Interval part = segment.x.within(range);
            const Probe low = probe(segment, part.from);
            const Probe high = probe(segment, part.to);
            if (pullBefore < 0 && low.value >= 0)
                offer({low.at, segment.height(low.at)}, index, true);
            pullBefore = high.value;
            const Stretch stretch{segment, index, segment.bendBounds()};
            if (stretch.bounds.bend > 0) {
                searchCurve(stretch, low, high);
            } else if (low.value < 0 && high.value >= 0) {
                solve(stretch, low, high);
            }
        }
    }

    void searchCurve(const Stretch& stretch, Probe low, Probe high) {
        const Interval range{low.at, high.at};
        const double half = range.size() / 2;
        const Jet jet = stretch.segment.jet(range.middle());
        if (outOfReach(stretch.segment.band(range, jet))) return;

        const auto [bend, bendRate] = stretch.bounds;
        const double steepest = std::abs(jet.slope) + bend * half;
        const double furthest = std::abs(jet.y - centre_.y) + steepest * half;
        const double rateChange = (3 * steepest * bend + furthest * bendRate) * half;
        const double rate = std::abs(pullRate(jet));
        const Probe middle{range.middle(), pull(range.middle(), jet)};
        const bool turns = low.value < 0 && high.value >= 0;
        if (rate > rateChange || half < 1e-7 + 1e-14 * std::abs(middle.at)) {
            if (turns)
                middle.value < 0 ? solve(stretch, middle, high) : solve(stretch, low, middle);
            return;
        }
        if (!turns && std::abs(middle.value) > (rate + rateChange / 2) * half) return;
        nearerFirst(
            middle.at, [&] { searchCurve(stretch, low, middle); },
            [&] { searchCurve(stretch, middle, high); });
    }

    /// Newton's method, kept inside the bracket.
    void solve(const Stretch& stretch, Probe low, Probe high) {
        Interval bracket{low.at, high.at};
        double x = low.at - low.value * bracket.size() / (high.value - low.value);
        for (int iteration = 0; iteration < 60; ++iteration) {
            const Jet jet = stretch.segment.jet(x);
            const double here = pull(x, jet);
            const double move = -here / pullRate(jet);
            if (std::abs(move) * (1 + std::abs(jet.slope)) < 1e-7 || x + move == x) {
                offer({x + move, jet.y + jet.slope * ((x + move) - x)}, stretch.index, false);
                return;
            }
            (here < 0 ? bracket.from : bracket.to) = x;
            x = bracket.contains(x + move) ? x + move : bracket.middle();
        }
        offer({x, stretch.segment.height(x)}, stretch.index, false);
    }

    template <class Left, class Right>
    void nearerFirst(double divide, const Left& left, const Right& right) const {
        if (centre_.x < divide) {
            left();
            right();
        } else {
            right();
            left();
        }
    }

    const Terrain& terrain_;
    Vec2 centre_;
    double reach_;
    std::optional<Foot> best_;
};

}  // namespace

std::optional<Foot> nearestFoot(const Terrain& terrain, Vec2 centre, double reach, Interval range) {
    return FootSearch(terrain, centre, reach).over(range);
}

std::optional<Foot> nearestFoot(const Terrain& terrain, Vec2 centre, double reach) {
    return nearestFoot(terrain, centre, reach, {-kInfinity, kInfinity});
}

double signedDistance(const Terrain& terrain, Vec2 point) {
    const double above = terrain.height(point.x) - point.y;
    const std::optional<Foot> foot = nearestFoot(terrain, point, std::abs(above));
    return foot ? std::copysign(foot->distance, above) : above;
}

Vec2 liftedClear(const Terrain& terrain, Vec2 centre, double radius) {
    const auto gap = [&](double y) { return signedDistance(terrain, {centre.x, y}) - radius; };
    const double lowest = std::min(centre.y, terrain.height(centre.x) - radius);
    const Probe buried{lowest, gap(lowest)};
    if (buried.value >= 0) return {centre.x, lowest};
    Probe clear = buried;
    for (double rise = radius; clear.value < 0; rise *= 2) {
        clear = {lowest - rise, gap(lowest - rise)};
    }
    // Rounded up, so that the last bits of the search do not tell left from right.
    return {centre.x, std::floor(bracketRoot(gap, clear, buried).from * 0x1p32) * 0x1p-32};
}

}  // namespace hillhop
