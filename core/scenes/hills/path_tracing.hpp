#pragma once

#include "core/math/vec.hpp"
#include "core/params/values.hpp"

namespace hillhop::hills {

/// Replaces ground that has one height for each x by paths of the same shape. Endless ground is
/// taken from before the start to well beyond `view`.
void traceGroundAsPaths(Values& values, const Rect& view);

}  // namespace hillhop::hills
