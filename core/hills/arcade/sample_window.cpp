#include "core/hills/arcade/sample_window.hpp"

namespace hillhop::hills {
namespace {

constexpr SampleIndex kBlock = Terrain::kBlockSize;
constexpr SampleIndex kSpareBlocks = 16;

/// How much deeper than two neighbouring samples the ground between them can be inside the rim: the
/// rim bulges past the line that joins them, and a crest rises above it.
double hiddenDepth(const Terrain& ground, double radius, double tolerance) {
    const double gap =
        std::min(radius / 2, ground.spacing() * std::hypot(1.0, ground.steepestSlope()));
    const double inner = radius - tolerance;
    return inner - std::sqrt(square(inner) - square(gap / 2)) +
           ground.sharpestCrest() * square(ground.spacing()) / 8;
}

}  // namespace

SampleWindow::SampleWindow(const Terrain& ground, double radius)
    : Samples(radius),
      ground_(&ground),
      spacing_(ground.spacing()),
      density_(1 / spacing_),
      headroom_(1.001 * (radius * std::hypot(1.0, ground.steepestSlope()) +
                         spacing_ * ground.steepestSlope())),
      smoothReach_(0.9 / std::max({ground.tightestValley(), ground.sharpestCrest(), 1e-9})),
      needsHalving_(spacing_ * std::hypot(1.0, ground.steepestSlope()) > radius / 2),
      isSmooth_(!needsHalving_ && smoothReach_ > radius),
      across_(static_cast<SampleIndex>(2 * radius / spacing_) + 3),
      heights_(static_cast<std::size_t>(across_ + kSpareBlocks * kBlock)) {
    canHideGround_ = tolerance_ + hiddenDepth(ground, radius, tolerance_) > deepestSink_;
}

void SampleWindow::slideTo(SampleIndex first, SampleIndex last) {
    if (first < begin_ || first > end_ || last - begin_ + kBlock > std::ssize(heights_)) {
        // Blocks begin at fixed samples, so a height never depends on how the ball came there.
        begin_ = end_ = first & ~(kBlock - 1);
    }
    for (; end_ <= last; end_ += kBlock) {
        const auto offset = static_cast<std::size_t>(end_ - begin_);
        ground_->sample(end_, std::span(heights_).subspan(offset).first<kBlock>());
    }
}

template <class Visit>
void SampleWindow::forEachBetween(Vec2 left, Vec2 right, const Rect& area,
                                  const Visit& visit) const {
    const Interval range{left.x, right.x};
    const double x = range.middle();
    if (lengthSquared(right - left) <= square(radius_ / 2) || x == left.x || x == right.x) return;
    if (range.within(area.x).size() < 0) return;
    // A cliff holds countless samples; only those level with the area matter.
    const bool tall = std::abs(right.y - left.y) > 4 * radius_;
    if (tall && ground_->band(range).heights().within(area.y).size() < 0) return;
    const Vec2 middle(x, ground_->height(x));
    forEachBetween(left, middle, area, visit);
    visit(middle);
    forEachBetween(middle, right, area, visit);
}

/// Visits, from left to right, every sample in `area` and at least one beyond each stretch of them.
template <class Visit>
void SampleWindow::forEachSample(const Rect& area, const Visit& visit) {
    const SampleIndex first = indexBefore(area.x.from);
    SampleIndex index = first;
    Vec2 previous{};
    for (const double y : heights(first, indexBefore(area.x.to) + 1)) {
        const Vec2 sample(static_cast<double>(index) * spacing_, y);
        if (needsHalving_ && index > first) forEachBetween(previous, sample, area, visit);
        visit(sample);
        previous = sample;
        ++index;
    }
}

bool SampleWindow::isWellClear(Vec2 centre) {
    const SampleIndex index = indexBefore(centre.x);
    return *heightsFrom(index, index) - centre.y > headroom_;
}

const PointRuns& SampleWindow::detect(Vec2 centre, const Passage& /*passage*/, double travel,
                                      double neededSquared) {
    runs_.clear();
    std::optional<double> nearestSquared;
    if (isSmooth_) nearestSquared = detectAroundNearest(centre, travel, neededSquared);
    const bool isNear = nearestSquared ? *nearestSquared <= neededSquared
                                       : detectAmongAll(centre, travel, neededSquared);
    wasNear_ = isNear || needsHalving_ || canHideGround_;
    return runs_;
}

bool SampleWindow::detectAmongAll(Vec2 centre, double travel, double neededSquared) {
    const auto detectAmong = [&](const auto& samples) {
        method::detect(samples, centre, radius_,
                       [&](const CollisionPoints& run) { runs_.add(run, travel); });
        if (!runs_.empty() && runs_.all().front().nearestSquared > neededSquared) runs_.clear();
    };
    if (needsHalving_) {
        detectAmong(
            [&](const auto& visit) { forEachSample(Rect::around(centre, Vec2(radius_)), visit); });
        return true;
    }

    const SampleIndex first = indexBefore(centre.x - radius_);
    const std::span<const double> ys = heights(first, first + across_ - 1);
    const auto count = static_cast<int>(ys.size());
    const auto sampleAt = [&, start = static_cast<double>(first), spacing = spacing_](int i) {
        return Vec2((start + i) * spacing, ys.data()[i]);
    };
    // Most calls find nothing. This loop is branchless so that it vectorises.
    double anyNear = 0;
    for (int i = 0; i < count; ++i)
        anyNear = lengthSquared(sampleAt(i) - centre) <= neededSquared ? 1 : anyNear;
    if (anyNear == 0) return false;
    detectAmong([&](const auto& visit) {
        for (int i = 0; i < count; ++i) visit(sampleAt(i));
    });
    return true;
}

/// Within the ground's least radius of curvature, the distance from a centre has only one minimum.
/// So the collision points are one run, around the nearest sample.
inline std::optional<double> SampleWindow::detectAroundNearest(Vec2 centre, double travel,
                                                               double neededSquared) {
    const SampleIndex first = indexBefore(centre.x - radius_);
    if (std::abs(first) > kSmoothSamples) return std::nullopt;
    // The sample beyond each end is outside the rim, so a run ends there at the latest.
    const double* ys = heightsFrom(first - 1, first + across_) + 1;
    const auto sampleAt = [&, spacing = spacing_](SampleIndex i) {
        return Vec2(static_cast<double>(first + i) * spacing, ys[i]);
    };
    const auto apartSquared = [&](SampleIndex i) { return lengthSquared(sampleAt(i) - centre); };

    SampleIndex nearest = nearest_;
    double least = apartSquared(nearest);
    for (const SampleIndex way : {1, -1}) {
        for (double next = apartSquared(nearest + way); next < least;
             next = apartSquared(nearest + way)) {
            least = next;
            nearest += way;
            if (nearest == 0 || nearest + 1 == across_) return std::nullopt;
        }
    }
    nearest_ = nearest;
    if (least > square(smoothReach_)) return std::nullopt;
    if (least > std::min(neededSquared, square(radius_))) return least;

    SampleIndex a = nearest;
    SampleIndex b = nearest;
    while (method::isCollisionPoint(sampleAt(a - 1), centre, radius_)) --a;
    while (method::isCollisionPoint(sampleAt(b + 1), centre, radius_)) ++b;
    runs_.add({sampleAt(a), sampleAt(b), static_cast<int>(b - a + 1), least}, travel);
    return least;
}

bool SampleWindow::isUnderground(Vec2 point) {
    const SampleIndex index = indexBefore(point.x);
    const double surelyAbove = heights(index, index).front() - ground_->steepestSlope() * spacing_;
    return point.y >= surelyAbove && point.y > ground_->height(point.x);
}

std::vector<Vec2> SampleWindow::samplesIn(const Rect& area) {
    std::vector<Vec2> samples;
    const double stride = std::max(2 * radius_, 8 * kBlock * spacing_);
    const auto strips = static_cast<int>(area.x.size() / stride) + 1;
    for (int strip = 0; strip < strips; ++strip) {
        const double left = area.x.from + strip * stride;
        forEachSample({area.x.within({left, left + stride}), area.y}, [&](Vec2 sample) {
            const bool isNew = samples.empty() || sample.x > samples.back().x;
            if (isNew && area.contains(sample)) samples.push_back(sample);
        });
    }
    return samples;
}

}  // namespace hillhop::hills
