#pragma once

#include <string>

#include "core/sim/timeline/scene.hpp"

namespace hillhop {

/// JSON that lists every value, so that a later change of defaults cannot alter the scene.
/// Throws an Error if it would be too large to open again.
/// `view` is the JSON of its view, if it is saved with one, and needs `leastFormat`.
std::string formatScene(const Scene& scene, std::string_view view = {}, int leastFormat = 2);

/// One value as JSON, on one line.
std::string formatValue(const Param& param, const Value& value);

}  // namespace hillhop
