#pragma once

#include "core/hills/arcade/state.hpp"
#include "core/hills/world.hpp"

namespace hillhop::hills {

/// Updates the stall detectors after a move of `moved` px along x. True if the ball has stalled.
bool hasStalled(ArcadeState& state, double moved, const GroundQuery& ground);

/// One frame of a ball that has stopped. It slides down the true curve at the speed `fall`, and
/// rests at the first place from which no way leads lower.
void slideToRest(const World& world, GroundQuery& ground, ArcadeState& state);

}  // namespace hillhop::hills
