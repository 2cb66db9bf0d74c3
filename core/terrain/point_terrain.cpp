#include "core/terrain/point_terrain.hpp"

#include <mutex>
#include <numeric>

#include "core/text/errors.hpp"

namespace hillhop {

void checkAscending(std::string_view key, const Rows& points) {
    for (std::size_t i = 1; i < points.size(); ++i) {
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

PointTerrain::PointTerrain(Rows points, bool smooth, double spacing)
    : Terrain(spacing),
      points_(std::move(points)),
      smooth_(smooth),
      cells_(points_.cells()),
      count_(points_.size()),
      buckets_(count_ + 1),
      heights_(count_) {
    if (count_ > 1)
        bucketsPerPixel_ = static_cast<double>(count_) / (point(count_ - 1).x - point(0).x);
    for (std::size_t i = 0; i < count_; ++i) ++buckets_[bucketOf(point(i).x) + 1];
    std::partial_sum(buckets_.begin(), buckets_.end(), buckets_.begin());

    for (std::size_t node = count_ - 1; node > 0; --node) {
        heights_[node] = kEmptyInterval;
        for (const std::size_t child : {2 * node, 2 * node + 1}) includeNode(heights_[node], child);
    }
    if (smooth && count_ > 1) {
        slopes_.reserve(count_);
        for (std::size_t i = 0; i < count_; ++i) slopes_.push_back(smoothSlope(i));
    }
    setLimits(measure());
}

std::shared_ptr<const PointTerrain> PointTerrain::shared(const Rows& points, bool smooth,
                                                         double spacing) {
    static std::mutex mutex;
    static std::vector<std::weak_ptr<const PointTerrain>> made;
    constexpr std::size_t kMostRemembered = 16;
    std::unique_lock lock(mutex);
    std::erase_if(made, [](const auto& terrain) { return terrain.expired(); });
    for (const auto& known : made) {
        auto terrain = known.lock();
        // By identity: equal numbers could still differ in the sign of a zero.
        if (terrain && terrain->cells_.data() == points.cells().data() &&
            terrain->smooth_ == smooth && terrain->spacing() == spacing)
            return terrain;
    }
    lock.unlock();
    auto terrain = std::make_shared<const PointTerrain>(points, smooth, spacing);
    lock.lock();
    if (made.size() == kMostRemembered) made.erase(made.begin());
    made.emplace_back(terrain);
    return terrain;
}

void PointTerrain::includeNode(Interval& range, std::size_t node) const {
    if (node >= count_) {
        range.include(point(node - count_).y);
    } else {
        range.cover(heights_[node]);
    }
}

double PointTerrain::secant(std::size_t from) const {
    const Vec2 step = point(from + 1) - point(from);
    return step.y / step.x;
}

/// Fritsch and Butland's weighted harmonic mean of the secants on either side.
double PointTerrain::smoothSlope(std::size_t index) const {
    if (index == 0) return secant(0);
    const double before = secant(index - 1);
    if (index + 1 == count_) return before;
    const double after = secant(index);
    if (before * after <= 0) return 0;
    const double left = point(index).x - point(index - 1).x;
    const double right = point(index + 1).x - point(index).x;
    return 3 * (left + right) / ((left + 2 * right) / before + (2 * left + right) / after);
}

Terrain::Limits PointTerrain::measure() const {
    Limits limits;
    double arriving = 0;
    for (std::size_t i = 1; i <= count_; ++i) {
        const Segment next = segment(static_cast<SegmentIndex>(i));
        const Jet first = next.jet(next.x.from);
        const Jet last = i < count_ ? next.jet(next.x.to) : first;
        if (first.slope < arriving - 1e-9) limits.valleyCurvature = kInfinity;
        limits.valleyCurvature = std::max({limits.valleyCurvature, -first.bend, -last.bend});
        if (first.slope > arriving + 1e-9) limits.crestBend = kInfinity;
        limits.crestBend = std::max({limits.crestBend, first.bend, last.bend});
        // A monotone cubic is at most three times as steep as its secant.
        if (i < count_) {
            const double steepest = std::abs(secant(i - 1)) * (slopes_.empty() ? 1 : 3);
            limits.slope = std::max(limits.slope, steepest);
            limits.largestTerm =
                std::max(limits.largestTerm, next.x.size() * std::min(steepest, 1.0));
        }
        arriving = last.slope;
    }
    return limits;
}

std::size_t PointTerrain::bucketOf(double x) const {
    return static_cast<std::size_t>(
        std::clamp((x - point(0).x) * bucketsPerPixel_, 0.0, static_cast<double>(count_ - 1)));
}

SegmentIndex PointTerrain::segmentIndexAt(double x) const {
    const std::size_t bucket = bucketOf(x);
    std::size_t first = buckets_[bucket];
    for (std::size_t end = buckets_[bucket + 1]; first < end;) {
        const std::size_t middle = (first + end) / 2;
        point(middle).x <= x ? first = middle + 1 : end = middle;
    }
    return static_cast<SegmentIndex>(first);
}

Segment PointTerrain::segment(SegmentIndex index) const {
    const auto i = static_cast<std::size_t>(index);
    if (i == 0) return {.x = {-kInfinity, point(0).x}, .cubic = {point(0).y}};
    const Vec2 start = point(i - 1);
    if (i == count_) return {.x = {start.x, kInfinity}, .cubic = {start.y}};
    if (!slopes_.empty()) return Segment::hermite(start, slopes_[i - 1], point(i), slopes_[i]);
    return Segment::line(start, point(i));
}

Band PointTerrain::wideBand(Interval range) const {
    // Every segment is monotone, so the extremes are at the ends of the range or at points.
    const SegmentIndex first = segmentIndexAt(range.from);
    const SegmentIndex last = segmentIndexAt(range.to);
    Interval found = kEmptyInterval;
    found.include(segment(first).height(range.from));
    found.include(segment(last).height(range.to));
    std::size_t left = count_ + static_cast<std::size_t>(first);
    std::size_t right = count_ + static_cast<std::size_t>(last);
    for (; left < right; left /= 2, right /= 2) {
        if (left % 2 == 1) includeNode(found, left++);
        if (right % 2 == 1) includeNode(found, --right);
    }
    return {range, found.middle(), 0, found.size() / 2};
}

}  // namespace hillhop
