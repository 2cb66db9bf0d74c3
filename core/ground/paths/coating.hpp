#pragma once

#include <vector>

#include "core/ground/paths/span.hpp"

namespace hillhop {

/// A subpath as spans.
struct TracedSubpath {
    std::vector<TracedSpan> spans;
    std::size_t path = 0;
    bool isClosed = false;
    SurfaceNumber surface = 0;  ///< of its path
};

/// Where a path with a surface lies on another path, gives that stretch of the other the surface
/// too, and splits its spans to suit. A ball then meets the same surface whichever of the two it
/// rides. Of two surfaces, that of the later path is on top.
void coat(std::vector<TracedSubpath>& subpaths);

}  // namespace hillhop
