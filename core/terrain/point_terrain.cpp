#include "core/terrain/point_terrain.hpp"

#include <bit>
#include <mutex>
#include <numeric>

#include "core/text/errors.hpp"

namespace hillhop {

namespace {

constexpr std::size_t kPartSize = Rows::kBlockRows;

Vec2 pointOf(const Rows& points, std::size_t index) {
    const std::span<const double> row = points[index];
    return {row[0], row[1]};
}

double secantOf(Vec2 from, Vec2 to) {
    return (to.y - from.y) / (to.x - from.x);
}

/// Fritsch and Butland's weighted harmonic mean of the secants on either side of a point.
double smoothSlope(const Rows& points, std::size_t index) {
    const Vec2 here = pointOf(points, index);
    if (index == 0) return secantOf(here, pointOf(points, 1));
    const Vec2 previous = pointOf(points, index - 1);
    const double before = secantOf(previous, here);
    if (index + 1 == points.size()) return before;
    const Vec2 next = pointOf(points, index + 1);
    const double after = secantOf(here, next);
    if (before * after <= 0) return 0;
    const double left = here.x - previous.x;
    const double right = next.x - here.x;
    return 3 * (left + right) / ((left + 2 * right) / before + (2 * left + right) / after);
}

}  // namespace

void checkAscending(std::string_view key, const Rows& points) {
    const auto checkPoint = [&](std::size_t i) {
        const double before = points[i - 1][0];
        const double x = points[i][0];
        if (x - before >= kClosestPoints) return;
        const Text problem =
            x < before
                ? Text::tr("x = %1 comes after x = %2; the points must be sorted by x")
                : Text::tr("x = %1 repeats the x before it; allowed: over 1e-6 further right");
        throw InputError(std::string(key) + '.' + std::to_string(i), problem.arg(x).arg(before));
    };
    for (std::size_t first = 0; first < points.size(); first += kPartSize) {
        if (first > 0) checkPoint(first);
        if (points.blocks()[first / kPartSize]->leastRise >= kClosestPoints) continue;
        for (std::size_t i = first + 1; i < points.size(); ++i) checkPoint(i);
    }
}

PointTerrain::Locator::Locator(std::vector<double> numbers)
    : numbers_(std::move(numbers)),
      before_(numbers_.size() + 1),
      lastBucket_(static_cast<double>(numbers_.size() - 1)) {
    if (numbers_.size() > 1) bucketsPerUnit_ = (lastBucket_ + 1) / (numbers_.back() - numbers_[0]);
    for (const double number : numbers_) ++before_[bucketOf(number) + 1];
    std::partial_sum(before_.begin(), before_.end(), before_.begin());
}

std::size_t PointTerrain::Locator::bucketOf(double value) const {
    const double bucket = (value - numbers_[0]) * bucketsPerUnit_;
    return static_cast<std::uint32_t>(std::min(lastBucket_, std::max(0.0, bucket)));
}

std::size_t PointTerrain::Locator::countUpTo(double value) const {
    const std::size_t bucket = bucketOf(value);
    std::size_t first = before_[bucket];
    for (std::size_t end = before_[bucket + 1]; first < end;) {
        const std::size_t middle = (first + end) / 2;
        numbers_[middle] <= value ? first = middle + 1 : end = middle;
    }
    return first;
}

/// The index of one block of points, and of the segments that start at them.
struct PointTerrain::Part {
    Part(const Rows& all, std::size_t first, bool smooth) {
        const std::size_t count = std::min(kPartSize, all.size() - first);
        for (std::size_t i = first; i <= first + count && i < all.size(); ++i) {
            points.push_back(pointOf(all, i));
            if (smooth && all.size() > 1) slopes.push_back(smoothSlope(all, i));
        }
        std::vector<double> places(count);
        std::vector<Interval> levels(count);
        for (std::size_t i = 0; i < count; ++i) {
            places[i] = points[i].x;
            levels[i] = {points[i].y, points[i].y};
            measure(i);
        }
        xs = Locator(std::move(places));
        heights = RangeTree(levels);
    }

    [[nodiscard]] Segment segmentFrom(std::size_t i) const {
        const Vec2 start = points[i];
        if (i + 1 == points.size()) return {.x = {start.x, kInfinity}, .cubic = {start.y}};
        if (slopes.empty()) return Segment::line(start, points[i + 1]);
        return Segment::hermite(start, slopes[i], points[i + 1], slopes[i + 1]);
    }

    static void includeJoint(Limits& limits, double arriving, double leaving) {
        if (leaving < arriving - 1e-9) limits.valleyCurvature = kInfinity;
        if (leaving > arriving + 1e-9) limits.crestBend = kInfinity;
    }

    void measure(std::size_t i) {
        const Segment next = segmentFrom(i);
        const bool isLast = i + 1 == points.size();
        const Jet first = next.jet(next.x.from);
        const Jet last = isLast ? first : next.jet(next.x.to);
        if (i == 0) {
            firstSlope = first.slope;
        } else {
            includeJoint(limits, lastSlope, first.slope);
        }
        lastSlope = last.slope;
        limits.valleyCurvature = std::max({limits.valleyCurvature, -first.bend, -last.bend});
        limits.crestBend = std::max({limits.crestBend, first.bend, last.bend});
        if (isLast) return;
        // A monotone cubic is at most three times as steep as its secant.
        const double steepest =
            std::abs(secantOf(points[i], points[i + 1])) * (slopes.empty() ? 1 : 3);
        limits.slope = std::max(limits.slope, steepest);
        limits.largestTerm = std::max(limits.largestTerm, next.x.size() * std::min(steepest, 1.0));
    }

    std::vector<Vec2> points;    ///< and the first of the next block
    std::vector<double> slopes;  ///< at each of them, if smooth
    Locator xs;
    RangeTree heights;
    Limits limits;  ///< but for the joints with other parts
    double firstSlope = 0;
    double lastSlope = 0;
};

PointTerrain::PointTerrain(Rows points, bool smooth, double spacing, const PointTerrain* former)
    : Terrain(spacing), points_(std::move(points)), smooth_(smooth) {
    const std::size_t count = points_.blocks().size();
    std::vector<double> starts(count);
    std::vector<Interval> heights(count);
    parts_.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        parts_.push_back(former != nullptr && canTakePart(i, *former)
                             ? former->parts_[i]
                             : std::make_shared<const Part>(points_, i * kPartSize, smooth));
        const std::vector<Interval>& ranges = points_.blocks()[i]->ranges;
        starts[i] = ranges[0].from;
        heights[i] = ranges[1];
    }
    starts_ = Locator(std::move(starts));
    heights_ = RangeTree(heights);
    setLimits(joinedLimits());
}

bool PointTerrain::canTakePart(std::size_t block, const PointTerrain& former) const {
    const Rows& theirs = former.points_;
    const auto sharesBlock = [&](std::size_t index) {
        return index < points_.blocks().size() && index < theirs.blocks().size() &&
               points_.blocks()[index] == theirs.blocks()[index];
    };
    const auto agreesAt = [&](std::size_t index) {
        if (sharesBlock(index / kPartSize)) return true;
        if (index >= std::min(points_.size(), theirs.size()))
            return index >= std::max(points_.size(), theirs.size());
        // By bits, since the sign of a zero counts.
        return std::ranges::equal(points_[index], theirs[index], [](double a, double b) {
            return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
        });
    };
    // Its slopes depend on one point before the block, and on two after it.
    const std::size_t first = block * kPartSize;
    return smooth_ == former.smooth_ && sharesBlock(block) && (block == 0 || agreesAt(first - 1)) &&
           agreesAt(first + kPartSize) && agreesAt(first + kPartSize + 1);
}

Terrain::Limits PointTerrain::joinedLimits() const {
    Limits limits;
    double arriving = 0;
    for (const auto& part : parts_) {
        for (const auto most :
             {&Limits::slope, &Limits::valleyCurvature, &Limits::crestBend, &Limits::largestTerm})
            limits.*most = std::max(limits.*most, part->limits.*most);
        Part::includeJoint(limits, arriving, part->firstSlope);
        arriving = part->lastSlope;
    }
    return limits;
}

std::shared_ptr<const PointTerrain> PointTerrain::shared(const Rows& points, bool smooth,
                                                         double spacing) {
    static std::mutex mutex;
    static std::vector<std::weak_ptr<const PointTerrain>> made;
    constexpr std::size_t kMostRemembered = 16;
    std::shared_ptr<const PointTerrain> former;
    std::unique_lock lock(mutex);
    std::erase_if(made, [](const auto& terrain) { return terrain.expired(); });
    for (const auto& known : made) {
        auto terrain = known.lock();
        if (!terrain || terrain->smooth_ != smooth) continue;
        if (terrain->points_.isSameAs(points) && terrain->spacing() == spacing) return terrain;
        former = std::move(terrain);
    }
    lock.unlock();
    auto terrain = std::make_shared<const PointTerrain>(points, smooth, spacing, former.get());
    lock.lock();
    if (made.size() == kMostRemembered) made.erase(made.begin());
    made.emplace_back(terrain);
    return terrain;
}

SegmentIndex PointTerrain::segmentIndexAt(double x) const {
    const std::size_t part =
        parts_.size() == 1 ? 0 : std::max<std::size_t>(starts_.countUpTo(x), 1) - 1;
    return static_cast<SegmentIndex>(part * kPartSize + parts_[part]->xs.countUpTo(x));
}

Segment PointTerrain::segment(SegmentIndex index) const {
    if (index == 0) {
        const Vec2 first = parts_[0]->points[0];
        return {.x = {-kInfinity, first.x}, .cubic = {first.y}};
    }
    const auto start = static_cast<std::size_t>(index - 1);
    return parts_[start / kPartSize]->segmentFrom(start % kPartSize);
}

Band PointTerrain::wideBand(Interval range) const {
    // Every segment is monotone, so the extremes are at the ends of the range or at points.
    const SegmentIndex first = segmentIndexAt(range.from);
    const SegmentIndex last = segmentIndexAt(range.to);
    Interval found = kEmptyInterval;
    found.include(segment(first).height(range.from));
    found.include(segment(last).height(range.to));
    const auto end = static_cast<std::size_t>(last);
    for (auto point = static_cast<std::size_t>(first); point < end;) {
        const std::size_t part = point / kPartSize;
        const std::size_t start = part * kPartSize;
        if (point == start && part < end / kPartSize) {
            heights_.cover(found, part, end / kPartSize);
            point = end - end % kPartSize;
        } else {
            parts_[part]->heights.cover(found, point - start, std::min(kPartSize, end - start));
            point = start + kPartSize;
        }
    }
    return {range, found.middle(), 0, found.size() / 2};
}

}  // namespace hillhop
