#include "core/scenes/hills/arcade/samples.hpp"

#include <bit>

namespace hillhop::hills {
namespace {

constexpr SampleIndex kBlock = Terrain::kBlockSize;
constexpr SampleIndex kSpareBlocks = 16;

}  // namespace

void PointRuns::add(const PointRun& run, double travel) {
    const auto comesFirst = [&](const PointRun& other) {
        return run.nearestSquared < other.nearestSquared ||
               (run.nearestSquared == other.nearestSquared && travel > 0);
    };
    std::size_t place = count_;
    for (; place > 0 && comesFirst(runs_[place - 1]); --place) {
        if (place < runs_.size()) runs_[place] = runs_[place - 1];
    }
    if (place < runs_.size()) runs_[place] = run;
    count_ = std::min(count_ + 1, runs_.size());
}

SampleWindow::SampleWindow(const Terrain& ground, double radius)
    : ground_(&ground),
      radius_(radius),
      spacing_(ground.spacing()),
      needsHalving_(spacing_ * std::hypot(1.0, ground.steepestSlope()) > radius / 2),
      heights_(static_cast<std::size_t>(2 * radius / spacing_) + kSpareBlocks * kBlock),
      span_(static_cast<SampleIndex>(2 * radius / spacing_) + 2) {
    for (SampleIndex i = 0; i < span_; ++i) offsets_.push_back(static_cast<double>(i) * spacing_);
}

SampleIndex SampleWindow::indexBefore(double x) const {
    const double place = std::clamp(x, -kWorldEdge, kWorldEdge) / spacing_;
    const auto index = static_cast<SampleIndex>(place);
    return static_cast<double>(index) > place ? index - 1 : index;
}

std::span<const double> SampleWindow::heights(SampleIndex first, SampleIndex last) {
    if (first < begin_ || last >= end_) slideTo(first, last);
    return std::span(heights_).subspan(static_cast<std::size_t>(first - begin_),
                                       static_cast<std::size_t>(last - first + 1));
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

bool SampleWindow::mayReach(Vec2 centre, double reachSquared) {
    if (needsHalving_) return true;
    // With no branch in it this loop is vectorised. It must not miss a sample by rounding.
    const SampleIndex first = indexBefore(centre.x - radius_);
    const std::span<const double> ys = heights(first, first + span_ - 1);
    const double left = static_cast<double>(first) * spacing_ - centre.x;
    const double limit = reachSquared * (1 + 1e-6) + 1e-6;
    std::uint64_t signs = 0;
    for (std::size_t i = 0; i < ys.size(); ++i) {
        signs |= std::bit_cast<std::uint64_t>(square(left + offsets_[i]) +
                                              square(ys[i] - centre.y) - limit);
    }
    return signs >> 63U != 0;
}

const PointRuns& SampleWindow::detect(Vec2 centre, double travel) {
    const double reach = square(radius_);
    runs_.clear();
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
    return runs_;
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
