#pragma once

#include "core/sim/model/scene_kind.hpp"

namespace hillhop::hills {

GroundTable groundTable();

/// Turns the ground in view, and some way on, into points that can be dragged.
void traceGround(Values& values, const Rect& view);
/// Replaces ground that has one height for each x by paths of the same shape. Endless ground is
/// taken from before the start to well beyond `view`.
void traceGroundAsPaths(Values& values, const Rect& view);

}  // namespace hillhop::hills
