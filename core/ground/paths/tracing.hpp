#pragma once

#include <vector>

#include "core/base/path_data.hpp"
#include "core/ground/paths/span.hpp"

namespace hillhop {

/// The spans of a subpath, end to end. A stroke of no length has none. Lines, circular arcs and
/// Béziers are exact, and an elliptical arc is within 1e-6 px. Throws an InputError if there are
/// more than `mostSpans`.
std::vector<Span> traceSubpath(const Subpath& subpath, std::size_t mostSpans);

}  // namespace hillhop
