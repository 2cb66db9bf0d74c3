#include "core/ground/heights/point_terrain.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "core/base/errors.hpp"
#include "core/ground/heights/range_tree.hpp"

namespace hillhop {

namespace {

double secantOf(Vec2 from, Vec2 to) {
    return (to.y - from.y) / (to.x - from.x);
}

/// Fritsch and Butland's weighted harmonic mean of the secants on either side of a point.
double smoothSlope(const std::vector<Vec2>& points, std::size_t index) {
    const Vec2 here = points[index];
    if (index == 0) return secantOf(here, points[1]);
    const Vec2 previous = points[index - 1];
    const double before = secantOf(previous, here);
    if (index + 1 == points.size()) return before;
    const Vec2 next = points[index + 1];
    const double after = secantOf(here, next);
    if (before * after <= 0) return 0;
    const double left = here.x - previous.x;
    const double right = next.x - here.x;
    return 3 * (left + right) / ((left + 2 * right) / before + (2 * left + right) / after);
}

}  // namespace

void checkAscending(std::string_view key, const Rows& points) {
    for (std::size_t i = 1, count = points.size(); i < count; ++i) {
        const double before = points[i - 1][0];
        const double x = points[i][0];
        if (x - before >= kClosestPoints) continue;
        const Text problem =
            x < before
                ? Text::tr("x = %1 comes after x = %2; the points must be sorted by x")
                : Text::tr("x = %1 repeats the x before it; allowed: over 1e-6 further right");
        throw InputError(std::string(key) + '.' + std::to_string(i), problem.arg(x).arg(before));
    }
}

/// Searches sorted numbers by buckets: in constant time if they are evenly spread, otherwise by
/// bisection.
class PointTerrain::Locator {
public:
    Locator() = default;
    explicit Locator(std::vector<double> numbers)
        : numbers_(std::move(numbers)),
          before_(numbers_.size() + 1),
          lastBucket_(static_cast<double>(numbers_.size() - 1)) {
        if (numbers_.size() > 1)
            bucketsPerUnit_ = (lastBucket_ + 1) / (numbers_.back() - numbers_[0]);
        for (const double number : numbers_) ++before_[bucketOf(number) + 1];
        std::partial_sum(before_.begin(), before_.end(), before_.begin());
    }

    [[nodiscard]] std::size_t countUpTo(double value) const {
        const std::size_t bucket = bucketOf(value);
        std::size_t first = before_[bucket];
        for (std::size_t end = before_[bucket + 1]; first < end;) {
            const std::size_t middle = (first + end) / 2;
            numbers_[middle] <= value ? first = middle + 1 : end = middle;
        }
        return first;
    }

private:
    [[nodiscard]] std::size_t bucketOf(double value) const {
        const double bucket = (value - numbers_[0]) * bucketsPerUnit_;
        return static_cast<std::uint32_t>(std::min(lastBucket_, std::max(0.0, bucket)));
    }

    std::vector<double> numbers_;
    std::vector<std::uint32_t> before_;  ///< how many numbers lie before each bucket
    double bucketsPerUnit_ = 0;
    double lastBucket_ = 0;
};

/// All that depends on the points but not on the spacing.
struct PointTerrain::Index {
    Index(const Rows& rows, bool smooth) : points(rows.size()) {
        std::vector<double> places(points.size());
        std::vector<Interval> levels(points.size());
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i] = {rows[i][0], rows[i][1]};
            places[i] = points[i].x;
            levels[i] = {points[i].y, points[i].y};
        }
        xs = Locator(std::move(places));
        heights = RangeTree(levels);
        if (smooth && points.size() > 1) slopes.resize(points.size());
        for (std::size_t i = 0; i < slopes.size(); ++i) slopes[i] = smoothSlope(points, i);
        findLimits();
    }

    [[nodiscard]] Segment segmentFrom(std::size_t i) const {
        const Vec2 start = points[i];
        if (i + 1 == points.size()) return {.x = {start.x, kInfinity}, .cubic = {start.y}};
        if (slopes.empty()) return Segment::line(start, points[i + 1]);
        return Segment::hermite(start, slopes[i], points[i + 1], slopes[i + 1]);
    }

    void findLimits() {
        double arriving = 0;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Segment next = segmentFrom(i);
            const bool isLast = i + 1 == points.size();
            const Derivatives first = next.derivativesAt(next.x.from);
            const Derivatives last = isLast ? first : next.derivativesAt(next.x.to);
            if (first.slope < arriving - 1e-9) limits.valleyCurvature = kInfinity;
            if (first.slope > arriving + 1e-9) limits.crestBend = kInfinity;
            arriving = last.slope;
            limits.valleyCurvature = std::max({limits.valleyCurvature, -first.bend, -last.bend});
            limits.crestBend = std::max({limits.crestBend, first.bend, last.bend});
            if (isLast) return;
            // A monotone cubic is at most three times as steep as its secant.
            const double steepest =
                std::abs(secantOf(points[i], points[i + 1])) * (slopes.empty() ? 1 : 3);
            limits.slope = std::max(limits.slope, steepest);
            limits.largestTerm =
                std::max(limits.largestTerm, next.x.size() * std::min(steepest, 1.0));
        }
    }

    std::vector<Vec2> points;
    std::vector<double> slopes;  ///< at each point, if smooth
    Locator xs;
    RangeTree heights;
    Limits limits;
};

/// Two types, since the rows keep one derived object per type.
template <bool IsSmooth>
struct PointTerrain::IndexOf : Index {
    explicit IndexOf(const Rows& rows) : Index(rows, IsSmooth) {}
};

PointTerrain::PointTerrain(const Rows& points, bool smooth, double spacing) : Terrain(spacing) {
    if (smooth) {
        index_ = points.derived<IndexOf<true>>();
    } else {
        index_ = points.derived<IndexOf<false>>();
    }
    setLimits(index_->limits);
}

SegmentIndex PointTerrain::segmentIndexAt(double x) const {
    return static_cast<SegmentIndex>(index_->xs.countUpTo(x));
}

Segment PointTerrain::segment(SegmentIndex index) const {
    if (index > 0) return index_->segmentFrom(static_cast<std::size_t>(index - 1));
    const Vec2 first = index_->points[0];
    return {.x = {-kInfinity, first.x}, .cubic = {first.y}};
}

Band PointTerrain::wideBand(Interval range) const {
    // Every segment is monotone, so the extremes are at the ends of the range or at points.
    const SegmentIndex first = segmentIndexAt(range.from);
    const SegmentIndex last = segmentIndexAt(range.to);
    Interval found = kEmptyInterval;
    found.include(segment(first).height(range.from));
    found.include(segment(last).height(range.to));
    index_->heights.cover(found, static_cast<std::size_t>(first), static_cast<std::size_t>(last));
    return {range, found.middle(), 0, found.size() / 2};
}

}  // namespace hillhop
