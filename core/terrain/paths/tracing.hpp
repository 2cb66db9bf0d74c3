#pragma once

#include "core/terrain/paths/path_data.hpp"
#include "core/terrain/paths/span.hpp"

namespace hillhop {

/// Appends the spans of one stroke that starts at `from`. A stroke of no length has none. Lines,
/// circular arcs and Béziers are exact, and an elliptical arc is within 1e-6 px.
void traceStroke(Vec2 from, const Stroke& stroke, std::vector<Span>& spans);

}  // namespace hillhop
