#pragma once

#include "core/ground/paths/path_ground.hpp"
#include "core/hills/arcade/samples.hpp"

namespace hillhop::hills {

/// Paths as samples, one at every multiple of the spacing along them.
///
/// A run of samples that reaches a corner or an end has a biased midpoint, and would make a bump
/// where two shapes abut. The nearest point of the true curve replaces such a run.
class PathSamples final : public Samples {
public:
    PathSamples(const PathGround& paths, double radius) : Samples(radius), paths_(paths) {}

    [[nodiscard]] bool isWellClear(Vec2 centre) override {
        return !paths_.index().tree().hasAnyIn(Rect::around(centre, Vec2(radius_)));
    }
    const PointRuns& detect(Vec2 centre, const Passage& passage, double travel,
                            double neededSquared) override;
    /// The ground cannot have come nearer by more than the push, which spares a second search.
    void noticePush(Vec2 centre, const Passage& /*passage*/, double /*travel*/) override {
        wasNear_ = clearRadius_ - distance(centre, detectedAt_) <= radius_ - deepestSink_;
    }
    /// A push is always away from a true closest point, so it never leads through a path.
    [[nodiscard]] bool isUnderground(Vec2 /*point*/) override { return false; }
    [[nodiscard]] std::vector<Vec2> samplesIn(const Rect& area) override;

private:
    /// The samples on both sides of `closest` that are inside the rim, with the ground on their
    /// right.
    [[nodiscard]] CollisionPoints runAround(const ClosestPoint& closest, Vec2 centre) const;

    const PathGround& paths_;
    Vec2 detectedAt_{};
    double clearRadius_ = 0;  ///< no ground is nearer than this to `detectedAt_`
};

}  // namespace hillhop::hills
