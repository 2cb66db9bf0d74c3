#pragma once

#include "core/base/recording/regression.hpp"
#include "core/params/values.hpp"
#include "core/sim/model/log_rows.hpp"

namespace hillhop::hills {

/// The values that a log shows of its ball, in pixels and frames. What it cannot show is empty.
struct MeasuredBall {
    std::optional<Estimate> radius{};
    std::optional<Estimate> gravity{};  ///< negative if the ball falls upwards
    std::optional<Estimate> dive{};
    std::optional<Estimate> damping{};
    std::optional<Estimate> drag{};
    std::optional<Estimate> restitution{};
    std::optional<Estimate> friction{};
    std::optional<Estimate> inertia{};
    std::optional<Estimate> topSpeed{};
    std::optional<Estimate> leastSpeed{};
    /// It is slower than a ball with no friction, and rolling explains that as well as sliding.
    bool mayRollOrSlide = false;

    /// A ball that only slides, and moves along the ground as this one does. It stands in where no
    /// flight shows the gravity, without which spin cannot be told from a weaker pull.
    struct Slider {
        double gravity = 0;
        double friction = 0;
        double damping = 0;
    };
    std::optional<Slider> slider{};
};

/// Measures the ball of `log` on the ground of `values`. A ball that never flies shows its friction
/// only if `isGravityKnown`.
MeasuredBall measureBall(Values values, const Log& log, bool isGravityKnown);

}  // namespace hillhop::hills
