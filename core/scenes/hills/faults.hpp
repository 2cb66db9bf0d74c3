#pragma once

#include "core/scenes/hills/ball_model.hpp"

namespace hillhop::hills {

/// Adds to `frame` what went wrong in the step from `before` to `now`.
void findFaults(const World& world, const Ball& before, const Ball& now, double clearance,
                Frame& frame);

}  // namespace hillhop::hills
