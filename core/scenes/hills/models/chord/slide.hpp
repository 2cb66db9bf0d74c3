#pragma once

#include "core/scenes/hills/arcade/curve.hpp"
#include "core/scenes/hills/arcade/state.hpp"

namespace hillhop::hills {

/// One frame of a ball that has stopped. It slides down the true curve at the speed `fall`, and
/// rests at the first place from which no way leads lower.
void slideToRest(const World& world, const Curve& curve, ArcadeState& state);

}  // namespace hillhop::hills
