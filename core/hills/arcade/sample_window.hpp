#pragma once

#include "core/ground/heights/terrain.hpp"
#include "core/hills/arcade/samples.hpp"

namespace hillhop::hills {

/// A height field as samples: one at every multiple of the spacing, and more wherever two are over
/// half a radius apart. Only the samples around the ball are cached.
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

    /// Searches outwards from the nearest sample, and returns the squared distance to it. Returns
    /// nothing if this shortcut does not apply, as where the ground bends too sharply.
    std::optional<double> detectAroundNearest(Vec2 centre, double travel, double neededSquared);
    /// Tests every sample across the ball. False only if none is within `neededSquared`.
    bool detectAmongAll(Vec2 centre, double travel, double neededSquared);

    template <class Visit>
    void forEachSample(const Rect& area, const Visit& visit);
    template <class Visit>
    void forEachBetween(Vec2 left, Vec2 right, const Rect& area, const Visit& visit) const;

    const Terrain* ground_;

    double spacing_;
    double density_;      ///< samples for each px
    double headroom_;     ///< px above a sample at which the ball clears any slope
    double smoothReach_;  ///< px, just under the ground's least radius of curvature
    bool needsHalving_;
    bool isSmooth_;       ///< whether `detectAroundNearest` may be used
    SampleIndex across_;  ///< how many samples it takes to cover the ball

    std::vector<double> heights_;
    SampleIndex begin_ = 0;  ///< the sample at the front of `heights_`
    SampleIndex end_ = 0;
    /// The last nearest sample, counted from the ball's left edge. The next search starts here,
    /// which changes no result.
    SampleIndex nearest_ = 1;
};

}  // namespace hillhop::hills
