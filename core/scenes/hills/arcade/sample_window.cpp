#include "core/scenes/hills/arcade/sample_window.hpp"

#include <bit>
#include <numeric>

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

/// How far the lowest point of a parabola through three squared distances can be from the true
/// distance, in px, near the rim. It takes a bound on the ground's third derivative.
double dipDoubt(const Terrain& ground, double radius) {
    const std::optional<BendBounds> bounds = ground.wholeBendBounds();
    if (!bounds) return kInfinity;
    const double spacing = ground.spacing();
    const double furthest = 2 * radius + 2 * spacing * ground.steepestSlope();
    const double third =
        6 * ground.steepestSlope() * bounds->bend + 2 * furthest * bounds->bendRate;
    // A parabola strays by under a fifteenth of this, and a distance by under 1 / r of its square.
    return third * square(spacing) * spacing / 15 / radius;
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
      hiddenDepth_(hiddenDepth(ground, radius, tolerance_)),
      dipDoubt_(dipDoubt(ground, radius)),
      // The samples of tiled ground are true heights, and its distances are to a fit.
      slack_(ground.isTiled() ? kInfinity : 1e-5 + 1e3 * ground.blur()),
      across_(static_cast<SampleIndex>(2 * radius / spacing_) + 3),
      heights_(static_cast<std::size_t>(across_ + kSpareBlocks * kBlock)),
      counting_(static_cast<std::size_t>(across_)),
      apartSquared_(counting_.size()) {
    canHideGround_ = tolerance_ + hiddenDepth_ > deepestSink_;
    std::iota(counting_.begin(), counting_.end(), 0);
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

void SampleWindow::detectAmongAll(Vec2 centre, double travel, double neededSquared) {
    seen_ = {};
    if (!needsHalving_) {
        detectOnGrid(centre, travel, neededSquared);
        return;
    }
    detectWithHalving(centre, travel);
    if (!runs_.empty() && runs_.all().front().nearestSquared > neededSquared) runs_.clear();
}

void SampleWindow::detectOnGrid(Vec2 centre, double travel, double neededSquared) {
    const SampleIndex first = indexBefore(centre.x - radius_);
    const std::span<const double> ys = heights(first, first + across_ - 1);
    const auto sampleAt = [&, start = static_cast<double>(first),
                           spacing = spacing_](std::size_t i) {
        return Vec2((start + counting_[i]) * spacing, ys[i]);
    };
    // With no branch in it this loop is vectorised. The sign bit survives if none is near enough.
    std::uint64_t signs = ~std::uint64_t{0};
    for (std::size_t i = 0; i < ys.size(); ++i) {
        apartSquared_[i] = lengthSquared(sampleAt(i) - centre);
        signs &= std::bit_cast<std::uint64_t>(neededSquared - apartSquared_[i]);
    }
    if (signs >> 63U != 0) {
        wasNear_ = canHideGround_;
        if (ys[ys.size() / 2] > centre.y && std::abs(first) <= kSmoothSamples)
            seen_ = {centre, Seen::Grid};
        return;
    }

    const double reach = square(radius_);
    for (std::size_t i = 0; i < ys.size(); ++i) {
        if (apartSquared_[i] > reach) continue;
        const std::size_t a = i;
        double nearest = reach;
        for (; i < ys.size() && apartSquared_[i] <= reach; ++i)
            nearest = std::min(nearest, apartSquared_[i]);
        runs_.add({sampleAt(a), sampleAt(i - 1), static_cast<int>(i - a), nearest}, travel);
    }
}

Interval SampleWindow::seenClearance(Vec2 centre) const {
    if (seen_.centre != centre) return kAnyClearance;
    double least = dip_.least;
    switch (seen_.seen) {
        case Seen::Nothing: return kAnyClearance;
        case Seen::WellClear: return {0, kInfinity};
        case Seen::Grid: least = std::ranges::min(apartSquared_); break;
        case Seen::Nearest:
            if (dipDoubt_ >= hiddenDepth_ || least > square(1.5 * radius_)) break;
            const double bow = dip_.before - 2 * least + dip_.after;
            if (bow <= 0) break;
            const double lowest = std::sqrt(least - square(dip_.after - dip_.before) / (8 * bow));
            return Interval{lowest - radius_, lowest - radius_}.grown(dipDoubt_ + slack_);
    }
    const double sampled = std::sqrt(least) - radius_;
    if (sampled < -tolerance_) return kAnyClearance;
    // Ground beyond the window is at least a radius away.
    return Interval{std::min(sampled, 0.0) - hiddenDepth_, sampled}.grown(slack_);
}

void SampleWindow::detectWithHalving(Vec2 centre, double travel) {
    const double reach = square(radius_);
    PointRun run;
    forEachSample(Rect::around(centre, Vec2(radius_)), [&](Vec2 sample) {
        const double apart = lengthSquared(sample - centre);
        if (apart <= reach) {
            if (run.points++ == 0) {
                run.a = sample;
                run.nearestSquared = apart;
            }
            run.b = sample;
            run.nearestSquared = std::min(run.nearestSquared, apart);
        } else if (run.points > 0) {
            runs_.add(run, travel);
            run.points = 0;
        }
    });
    if (run.points > 0) runs_.add(run, travel);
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
