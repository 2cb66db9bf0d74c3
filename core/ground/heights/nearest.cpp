#include "core/ground/heights/nearest.hpp"

#include "core/base/roots.hpp"

namespace hillhop {
namespace {

/// Branch and bound on the distance gradient, which is the derivative along x of half the squared
/// distance. A closest point is where the distance gradient turns from negative to positive.
class ClosestPointSearch {
public:
    /// Ground further off than `exactWithin` may be left unsearched, once the search grows long.
    ClosestPointSearch(const Terrain& terrain, Vec2 centre, double reach,
                       double exactWithin = kInfinity)
        : terrain_(terrain), centre_(centre), reach_(reach), exactWithin_(exactWithin) {}

    std::optional<ClosestPoint> over(Interval range) {
        range = range
                    .within(Interval{centre_.x, centre_.x}.grown(
                        std::min(reach_, terrain_.maxSearchRange())))
                    .within({-kWorldEdge, kWorldEdge});
        if (range.size() > 0) {
            const SegmentIndex first = terrain_.segmentIndexAt(range.from);
            const SegmentIndex last = terrain_.segmentIndexAt(range.to);
            areFew(first, last) ? scanSegments(first, last, range)
                                : searchSegments(first, last, range, boundOver(range));
        }
        return best_;
    }

    /// No ground that was left unsearched is nearer than this.
    [[nodiscard]] double unsearched() const { return unsearched_; }
    [[nodiscard]] int stretches() const { return stretches_; }

private:
    static constexpr int kExactStretches = 512;
    static constexpr int kStretchesPerDoubling = 32;

    struct Stretch {
        const Segment& segment;
        SegmentIndex index;
        BendBounds bounds;
        double shortestWave;
    };

    [[nodiscard]] double distanceGradient(double x, const Derivatives& local) const {
        return x - centre_.x + (local.y - centre_.y) * local.slope;
    }
    [[nodiscard]] double gradientRate(const Derivatives& local) const {
        return 1 + square(local.slope) + (local.y - centre_.y) * local.bend;
    }
    [[nodiscard]] Probe probe(const Segment& segment, double x) const {
        return {x, distanceGradient(x, segment.derivativesAt(x))};
    }
    /// Whether to skip a stretch whose ground is at least `bound` away.
    bool skips(double bound) {
        ++stretches_;
        // Far from the ground countless crests tie within rounding; any one of them will do.
        if (bound > reach_ * (best_ ? 1 - 1e-13 : 1)) return true;
        if (stretches_ <= kExactStretches || bound <= exactWithin_) return false;
        // More crests nearly tie as the distance grows, so the tolerance for a tie widens.
        const double tie = std::ldexp(1e-9, (stretches_ - kExactStretches) / kStretchesPerDoubling);
        if (bound <= reach_ * (1 - tie)) return false;
        unsearched_ = std::min(unsearched_, bound);
        return true;
    }

    void offer(Vec2 at, SegmentIndex segment, bool atJoint) {
        const double apart = distance(at, centre_);
        if (apart > reach_) return;
        best_ = ClosestPoint{at, apart, segment, atJoint};
        reach_ = apart;
    }

    [[nodiscard]] bool areFew(SegmentIndex first, SegmentIndex last) const {
        return terrain_.stepsBetween(first, last) < 8;
    }

    [[nodiscard]] double boundOver(Interval range) const {
        return terrain_.wideBand(range).distanceBound(centre_);
    }

    /// `bound` is the least distance that the ground over `range` can have.
    void searchSegments(SegmentIndex first, SegmentIndex last, Interval range, double bound) {
        if (skips(bound)) return;
        if (areFew(first, last)) {
            scanSegments(first, last, range);
            return;
        }
        // The halves share a segment, so that each joint is inside one of them.
        const SegmentIndex middle = terrain_.stepped(first, terrain_.stepsBetween(first, last) / 2);
        const Interval shared = terrain_.segment(middle).x;
        const Interval left{range.from, shared.to};
        const Interval right{shared.from, range.to};
        const double leftBound = boundOver(left);
        const double rightBound = boundOver(right);
        inOrder(
            leftBound == rightBound ? centre_.x < shared.middle() : leftBound < rightBound,
            [&] { searchSegments(first, middle, left, leftBound); },
            [&] { searchSegments(middle, last, right, rightBound); });
    }

    void scanSegments(SegmentIndex first, SegmentIndex last, Interval range) {
        double gradientBefore = 0;
        for (SegmentIndex index = first; index <= last; index = terrain_.stepped(index, 1)) {
            const Segment segment = terrain_.segment(index);
            if (segment.isGap()) {
                gradientBefore = 0;
                continue;
            }
            const Interval part = segment.x.within(range);
            const Probe low = probe(segment, part.from);
            const Probe high = probe(segment, part.to);
            if (gradientBefore < 0 && low.value >= 0)
                offer({low.at, segment.height(low.at)}, index, true);
            gradientBefore = high.value;
            const Stretch stretch{segment, index, segment.bendBounds(), segment.shortestWave()};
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
        const bool spansWaves = range.size() > stretch.shortestWave;
        // On tilted ground the nearest crest is not the one under the centre, but along this way.
        const Vec2 way = spansWaves ? stretch.segment.trendBand(range).wayFrom(centre_) : Vec2();
        if (spansWaves && skips(length(way))) return;
        const Derivatives local = stretch.segment.derivativesAt(range.middle());
        if (!spansWaves && skips(stretch.segment.band(range, local).distanceBound(centre_))) return;

        const auto [bend, bendRate] = stretch.bounds;
        const double steepest = std::abs(local.slope) + bend * half;
        const double furthest = std::abs(local.y - centre_.y) + steepest * half;
        const double rateChange = (3 * steepest * bend + furthest * bendRate) * half;
        const double rate = std::abs(gradientRate(local));
        const Probe middle{range.middle(), distanceGradient(range.middle(), local)};
        const bool turns = low.value < 0 && high.value >= 0;
        if (rate > rateChange || half < 1e-7 + 1e-14 * std::abs(middle.at)) {
            if (turns)
                middle.value < 0 ? solve(stretch, middle, high) : solve(stretch, low, middle);
            return;
        }
        if (!turns && std::abs(middle.value) > (rate + rateChange / 2) * half) return;
        inOrder(
            centre_.x + way.x < middle.at, [&] { searchCurve(stretch, low, middle); },
            [&] { searchCurve(stretch, middle, high); });
    }

    /// Newton's method, kept inside the bracket.
    void solve(const Stretch& stretch, Probe low, Probe high) {
        Interval bracket{low.at, high.at};
        double x = low.at - low.value * bracket.size() / (high.value - low.value);
        for (int iteration = 0; iteration < 60; ++iteration) {
            const Derivatives local = stretch.segment.derivativesAt(x);
            const double here = distanceGradient(x, local);
            const double move = -here / gradientRate(local);
            // On a very sharp crest a tiny move still turns the contact normal.
            const bool settled = std::abs(move) * (1 + std::abs(local.slope)) < 1e-7 &&
                                 std::abs(move * local.bend) < 1e-6 * (1 + std::abs(local.slope));
            if (settled || x + move == x) {
                offer({x + move, local.y + local.slope * ((x + move) - x)}, stretch.index, false);
                return;
            }
            (here < 0 ? bracket.from : bracket.to) = x;
            x = bracket.contains(x + move) ? x + move : bracket.middle();
        }
        offer({x, stretch.segment.height(x)}, stretch.index, false);
    }

    template <class Left, class Right>
    static void inOrder(bool leftFirst, const Left& left, const Right& right) {
        if (leftFirst) {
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
    double exactWithin_;
    double unsearched_ = kInfinity;
    int stretches_ = 0;
    std::optional<ClosestPoint> best_;
};

/// For a point that is over a gap, or deep enough to have fallen through one.
GroundDistance measureFromVoid(const Terrain& terrain, Vec2 point, double above) {
    // Far below the nearby ground, the depth serves as the distance and needs no search.
    const Interval heights =
        terrain.band(Interval{point.x, point.x}.grown(2 * kExactDistance)).heights();
    const double fall = heights.to < kNoGround ? point.y - heights.to
                                               : std::max(std::abs(point.y), 2 * kExactDistance);
    if (fall > kExactDistance) return {fall, 0};

    const double reach = std::min(std::abs(above), 2 * kExactDistance);
    ClosestPointSearch search(terrain, point, reach, kExactDistance);
    const std::optional<ClosestPoint> closest = search.over({-kInfinity, kInfinity});
    return {std::min(closest ? closest->distance : reach, search.unsearched()), search.stretches()};
}

}  // namespace

std::optional<ClosestPoint> closestPointOn(const Terrain& terrain, Vec2 centre, double reach,
                                           Interval range) {
    return ClosestPointSearch(terrain, centre, reach).over(range);
}

std::optional<ClosestPoint> closestPointOn(const Terrain& terrain, Vec2 centre, double reach) {
    return closestPointOn(terrain, centre, reach, {-kInfinity, kInfinity});
}

GroundDistance measureDistance(const Terrain& terrain, Vec2 point) {
    const double above = terrain.height(point.x) - point.y;
    if (above > kNoGround / 4 || -above > terrain.solidDepth())
        return measureFromVoid(terrain, point, above);
    ClosestPointSearch search(terrain, point, std::abs(above), kExactDistance);
    const std::optional<ClosestPoint> closest = search.over({-kInfinity, kInfinity});
    const double least =
        std::min(closest ? closest->distance : std::abs(above), search.unsearched());
    return {std::copysign(least, above), search.stretches()};
}

double signedDistance(const Terrain& terrain, Vec2 point) {
    return measureDistance(terrain, point).distance;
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
    // Rounded up, so that the last bits of the search are the same on mirrored ground.
    return {centre.x, std::floor(bracketRoot(gap, clear, buried).from * 0x1p32) * 0x1p-32};
}

}  // namespace hillhop
