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
        const bool isClear = *heightsFrom(index, index) - centre.y > headroom_;
        if (isClear) seen_ = {centre, Seen::WellClear};
        return isClear;
    }
    const PointRuns& detect(Vec2 centre, const Passage& /*passage*/, double travel,
                            double neededSquared) override {
        runs_.clear();
        wasNear_ = true;
        if (!isSmooth_ || !detectAroundNearest(centre, neededSquared))
            detectAmongAll(centre, travel, neededSquared);
        return runs_;
    }
    [[nodiscard]] Interval seenClearance(Vec2 centre) const override;
    [[nodiscard]] bool isUnderground(Vec2 point) override;
    [[nodiscard]] std::vector<Vec2> samplesIn(const Rect& area) override;

private:
    /// What the last look has shown of the ground around a centre.
    enum class Seen { Nothing, WellClear, Nearest, Grid };
    struct Look {
        Vec2 centre{};
        Seen seen = Seen::Nothing;
    };
    /// The squared distances of the nearest sample and of its neighbours.
    struct Dip {
        double before = 0;
        double least = 0;
        double after = 0;
    };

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

    /// Looks only at the samples that it must. False if the ground bends too sharply for that.
    bool detectAroundNearest(Vec2 centre, double neededSquared);
    void detectAmongAll(Vec2 centre, double travel, double neededSquared);
    void detectOnGrid(Vec2 centre, double travel, double neededSquared);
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
    bool isSmooth_;       ///< enough to look only around the nearest sample
    double hiddenDepth_;  ///< how much nearer than its samples the ground can be
    double dipDoubt_;     ///< how far the parabola through a Dip can be from the truth, in px
    double slack_;        ///< far more than rounding can move a sample
    SampleIndex across_;  ///< how many samples it takes to cover the ball

    std::vector<double> heights_;
    // These have a place for each of the samples across the ball.
    std::vector<double> counting_;  ///< 0, 1, 2 and so on
    std::vector<double> apartSquared_;
    SampleIndex begin_ = 0;  ///< the sample at the front of `heights_`
    SampleIndex end_ = 0;
    SampleIndex lastNearest_ = 1;  ///< where a search starts, which changes no result
    Look seen_;
    Dip dip_;
};

/// Within the ground's least radius of curvature, the distance from a centre has only one minimum.
/// So the samples inside the rim are one run, around the nearest.
inline bool SampleWindow::detectAroundNearest(Vec2 centre, double neededSquared) {
    const SampleIndex first = indexBefore(centre.x - radius_);
    if (std::abs(first) > kSmoothSamples) return false;
    // The sample beyond each end is outside the rim, so a run ends there at the latest.
    const double* ys = heightsFrom(first - 1, first + across_) + 1;
    const auto sampleAt = [&, spacing = spacing_](SampleIndex i) {
        return Vec2(static_cast<double>(first + i) * spacing, ys[i]);
    };
    const auto apartSquared = [&](SampleIndex i) { return lengthSquared(sampleAt(i) - centre); };

    SampleIndex nearest = lastNearest_;
    Dip dip{apartSquared(nearest - 1), apartSquared(nearest), apartSquared(nearest + 1)};
    while (dip.after < dip.least) {
        if (++nearest + 1 == across_) return false;
        dip = {dip.least, dip.after, apartSquared(nearest + 1)};
    }
    while (dip.before < dip.least) {
        if (--nearest == 0) return false;
        dip = {apartSquared(nearest - 1), dip.before, dip.least};
    }
    lastNearest_ = nearest;
    if (dip.least > square(smoothReach_)) return false;

    const double reach = square(radius_);
    if (dip.least > neededSquared) wasNear_ = canHideGround_;
    if (dip.least > std::min(neededSquared, reach)) {
        seen_ = {centre, ys[nearest] > centre.y ? Seen::Nearest : Seen::Nothing};
        dip_ = dip;
        return true;
    }
    SampleIndex a = nearest;
    SampleIndex b = nearest;
    for (double apart = dip.before; apart <= reach;) apart = apartSquared(--a - 1);
    for (double apart = dip.after; apart <= reach;) apart = apartSquared(++b + 1);
    runs_.setOnly({sampleAt(a), sampleAt(b), static_cast<int>(b - a + 1), dip.least});
    return true;
}

}  // namespace hillhop::hills
