#pragma once

#include "core/scenes/hills/ball_model.hpp"

namespace hillhop::hills {

/// Adds to `frame` what went wrong in the step that took the ball to `now`.
void findFaults(const BallModel& model, const Ball& now, double clearance, Frame& frame);

}  // namespace hillhop::hills
