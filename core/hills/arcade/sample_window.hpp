#pragma once

#include "core/ground/heights/terrain.hpp"
#include "core/hills/arcade/samples.hpp"

namespace hillhop::hills {

/// Heights as samples: one at every multiple of the spacing, and more wherever
/// two are over half a radius apart. Only those around the ball are held.
class SampleWindow final : public Samples {
public:
    SampleWindow(const Terrain& ground, double radius);

    [[nodiscard]] bool isWellClear(Vec2 centre) override;
    const PointRuns& detect(Vec2 centre, const Passage& passage, double travel,
                            double neededSquared) override;
    [[nodiscard]] bool isUnderground(Vec2 point) override;
    [[nodiscard]] std::vector<Vec2> samplesIn(const Rect& area) override;

private:
    /// Further out than this many samples, rounding makes the ground rough.
    static constexpr SampleIndex kSmoothSamples = 10'000'000;

    /// The heights of samples `first` to `last`, which span at most the ball and four samples more.
    const double* heightsFrom(SampleIndex first, SampleIndex last) {
        if (first < begin_ || last >= end_) slideTo(first, last);
        return heights_.data() + (first - begin_);
    }
    std::span<const double> heights(SampleIndex first, SampleIndex last) {
        return {heightsFrom(first, last), static_cast<std::size_t>(last - first + 1)};
    }
    void slideTo(SampleIndex first, SampleIndex last);
    [[nodiscard]] SampleIndex indexBefore(double x) const {
        const double place = std::clamp(x, -kWorldEdge, kWorldEdge) * density_;
        const auto index = static_cast<SampleIndex>(place);
        return place < 0 && static_cast<double>(index) > place ? index - 1 : index;
    }

    /// Looks only at the samples that it must, and returns the squared distance to the nearest.
    /// There is none if the ground bends too sharply for that.
    std::optional<double> detectAroundNearest(Vec2 centre, double travel, double neededSquared);
    /// False only if no sample is as near as needed.
    bool detectAmongAll(Vec2 centre, double travel, double neededSquared);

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
    bool isSmooth_;       ///< enough to look only around the nearest sample
    SampleIndex across_;  ///< how many samples it takes to cover the ball

    std::vector<double> heights_;
    SampleIndex begin_ = 0;  ///< the sample at the front of `heights_`
    SampleIndex end_ = 0;
    /// Among those across the ball. It is where the next search starts, which changes no result.
    SampleIndex nearest_ = 1;
};

}  // namespace hillhop::hills
