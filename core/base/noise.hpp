#pragma once

#include <cstddef>
#include <functional>

#include "core/base/vec.hpp"

namespace hillhop {

/// The standard deviation, along each axis, of the errors in a recorded path with one point for
/// each frame. It is measured where the body travels most smoothly, so that neither bounces nor a
/// shaking at rest count. The cost is bounded, however long the path.
double noiseOf(std::size_t frames, const std::function<Vec2(std::size_t frame)>& pointAt);

}  // namespace hillhop
