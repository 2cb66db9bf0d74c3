#pragma once

#include "core/scenes/hills/arcade/samples.hpp"
#include "core/terrain/terrain.hpp"

namespace hillhop::hills {

/// Heights as samples: one at every multiple of the spacing, and more wherever
/// two are over half a radius apart. Only those around the ball are held.
class SampleWindow final : public Samples {
public:
    SampleWindow(const Terrain& ground, double radius);

    [[nodiscard]] bool isWellClear(Vec2 centre) override {
        const SampleIndex index = indexBefore(centre.x);
        return heights(index, index).front() - centre.y > headroom_;
    }
    const PointRuns& detect(Vec2 centre, const Passage& passage, double travel,
                            double neededSquared) override;
    [[nodiscard]] bool isUnderground(Vec2 point) override;
    [[nodiscard]] std::vector<Vec2> samplesIn(const Rect& area) override;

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
        return place < 0 && static_cast<double>(index) > place ? index - 1 : index;
    }

    void detectOnGrid(Vec2 centre, double travel, double neededSquared);
    /// Looks only at the samples that it must. False if the ground bends too sharply for that.
    bool detectAroundNearest(Vec2 centre, double travel, double neededSquared);
    void detectWithHalving(Vec2 centre, double travel);

    template <class Visit>
    void forEachSample(const Rect& area, const Visit& visit);
    template <class Visit>
    void forEachBetween(Vec2 left, Vec2 right, const Rect& area, const Visit& visit) const;

    const Terrain* ground_;

    double spacing_;
    double density_;      ///< samples for each px
    double headroom_;     ///< that clears the steepest slope
    double smoothReach_;  ///< under the ground's least radius of curvature
    bool needsHalving_;

    std::vector<double> heights_;
    // These have a place for each of the samples that it takes to cover the ball.
    std::vector<double> counting_;  ///< 0, 1, 2 and so on
    std::vector<double> apartSquared_;
    std::size_t lastNearest_ = 0;  ///< where a search starts, which changes no result
    SampleIndex begin_ = 0;        ///< the sample at the front of `heights_`
    SampleIndex end_ = 0;
};

}  // namespace hillhop::hills
