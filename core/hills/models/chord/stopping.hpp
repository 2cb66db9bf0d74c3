#pragma once

#include "core/hills/arcade/curve.hpp"
#include "core/hills/arcade/state.hpp"

namespace hillhop::hills {

/// Keeps the odometer of a ball that has just `moved` along x, and tells whether it gets nowhere.
bool hasStalled(ArcadeState& state, double moved, const Curve& curve, double radius);

/// One frame of a ball that has stopped. It slides down the true curve at the speed `fall`, and
/// rests at the first place from which no way leads lower.
void slideToRest(const World& world, const Curve& curve, ArcadeState& state);

}  // namespace hillhop::hills
