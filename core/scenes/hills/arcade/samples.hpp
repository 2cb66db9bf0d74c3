#pragma once

#include <vector>

#include "core/terrain/terrain.hpp"

namespace hillhop::hills {

/// Neighbouring collision points.
struct PointRun {
    Vec2 a{};
    Vec2 b{};
    int points = 0;
    double nearestSquared = 0;  ///< of the deepest point, from the centre
};

/// The deepest runs, deepest first. Any beyond these are found by the next pass.
class PointRuns {
public:
    void clear() { count_ = 0; }
    /// Of equally deep runs, the one further along `travel` comes first, so mirrored scenes agree.
    void add(const PointRun& run, double travel);

    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] std::span<const PointRun> all() const { return std::span(runs_).first(count_); }

private:
    std::array<PointRun, 8> runs_{};
    std::size_t count_ = 0;
};

/// The ground as samples: one at every multiple of the spacing, and more wherever
/// two are over half a radius apart. Only those around the ball are held.
class SampleWindow {
public:
    SampleWindow(const Terrain& ground, double radius);

    /// How far a sample may stay inside the rim after a push.
    [[nodiscard]] double tolerance() const { return tolerance_; }
    /// How far the true curve may be inside the rim.
    [[nodiscard]] double deepestSink() const { return deepestSink_; }
    /// False only if, with every sample within the tolerance, the curve cannot be too deep.
    [[nodiscard]] bool canHideGround() const { return canHideGround_; }

    /// True only if the ground cannot be within the radius, which one sample is enough to tell.
    [[nodiscard]] bool isWellAbove(Vec2 centre) {
        const SampleIndex index = indexBefore(centre.x);
        return heights(index, index).front() - centre.y > headroom_;
    }
    /// The collision points of a ball at `centre`, which travels along x by `travel`'s sign. There
    /// are none unless one is at most `neededSquared` from the centre.
    const PointRuns& detect(Vec2 centre, double travel, double neededSquared);
    /// False only if the curve cannot be inside the rim at the last `detect`, which found nothing.
    [[nodiscard]] bool wasNear() const { return wasNear_; }
    /// The `neededSquared` with which `wasNear` misses nothing.
    [[nodiscard]] double nearSquared() const { return square(radius_ + deepestSink_); }
    [[nodiscard]] bool isUnderground(Vec2 point);
    [[nodiscard]] std::vector<Vec2> samplesIn(const Rect& area);

private:
    /// The heights of samples `first` to `last`, which span at most the ball and two samples more.
    std::span<const double> heights(SampleIndex first, SampleIndex last) {
        if (first < begin_ || last >= end_) slideTo(first, last);
        return std::span(heights_).subspan(static_cast<std::size_t>(first - begin_),
                                           static_cast<std::size_t>(last - first + 1));
    }
    void slideTo(SampleIndex first, SampleIndex last);
    [[nodiscard]] SampleIndex indexBefore(double x) const {
        const double place = std::clamp(x, -kWorldEdge, kWorldEdge) * density_;
        const auto index = static_cast<SampleIndex>(place);
        return static_cast<double>(index) > place ? index - 1 : index;
    }

    void detectOnGrid(Vec2 centre, double travel, double neededSquared);
    void detectWithHalving(Vec2 centre, double travel);

    template <class Visit>
    void forEachSample(const Rect& area, const Visit& visit);
    template <class Visit>
    void forEachBetween(Vec2 left, Vec2 right, const Rect& area, const Visit& visit) const;

    const Terrain* ground_;
    double radius_;
    double spacing_;
    double density_;   ///< samples for each px
    double headroom_;  ///< that clears the steepest slope
    double tolerance_;
    double deepestSink_;
    bool needsHalving_;
    bool canHideGround_;
    bool wasNear_ = true;
    std::vector<double> heights_;
    // These have a place for each of the samples that it takes to cover the ball.
    std::vector<double> counting_;  ///< 0, 1, 2 and so on
    std::vector<double> apartSquared_;
    SampleIndex begin_ = 0;  ///< the sample at the front of `heights_`
    SampleIndex end_ = 0;
    PointRuns runs_;
};

}  // namespace hillhop::hills
