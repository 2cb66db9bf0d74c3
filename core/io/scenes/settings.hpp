#pragma once

#include <span>
#include <string>

#include "core/analysis/sweep.hpp"
#include "core/sim/timeline/scene.hpp"

namespace hillhop {

/// Sets start values from each KEY=VALUE, as `--set` does. Keys that define the metre and the
/// second go first, so that the order of the settings does not affect unit conversion. The caller
/// validates the scene afterwards. Throws an InputError.
void applySettings(Scene& scene, std::span<const std::string> settings);

/// Reads KEY=FROM:TO:COUNT or KEY=A,B,C. Throws an InputError.
SweepAxis parseSweepAxis(const Scene& scene, std::string_view text);

}  // namespace hillhop
