#pragma once

#include "core/model/scene_kind.hpp"

namespace hillhop::hills {

GroundTable groundTable();

/// Turns the ground in view, and some way on, into points that can be dragged.
void traceGround(Values& values, const Rect& view);

}  // namespace hillhop::hills
