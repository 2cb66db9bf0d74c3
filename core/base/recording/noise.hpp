#pragma once

#include <cstddef>
#include <functional>

#include "core/base/vec.hpp"

namespace hillhop {

/// The errors in a recorded path, in px.
struct Noise {
    double deviation = 0;  ///< the standard deviation along each axis, with that of rounding
    double quantum = 0;    ///< what the positions are rounded to, or 0

    [[nodiscard]] double ofRounding() const { return quantum / std::sqrt(12.0); }
    [[nodiscard]] bool isOnlyRounding() const { return deviation <= 1.5 * ofRounding(); }
};

/// The noise of a path with one point for each frame. It is measured where the body travels most
/// smoothly, so that neither bounces nor a shaking at rest count. The cost is bounded, however long
/// the path.
Noise noiseOf(std::size_t frames, const std::function<Vec2(std::size_t frame)>& pointAt);

}  // namespace hillhop
