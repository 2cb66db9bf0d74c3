#pragma once

#include "core/scenes/hills/arcade/curve.hpp"
#include "core/scenes/hills/arcade/state.hpp"

namespace hillhop::hills {

/// Keeps the odometer of a ball that has just `moved` along x, and tells whether it gets nowhere.
bool hasStalled(ArcadeState& state, double moved, const Curve& curve, double radius);

}  // namespace hillhop::hills
