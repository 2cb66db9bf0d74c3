#pragma once

#include <span>
#include <string>

#include "core/analysis/sweep.hpp"
#include "core/sim/timeline/scene.hpp"

namespace hillhop {

/// Sets start values from each KEY=VALUE, as `--set` does. Those that say what a metre and a second
/// are go first, so that the others are converted by them wherever they stand. The caller validates
/// the scene afterwards. Throws an InputError.
void applySettings(Scene& scene, std::span<const std::string> settings);

/// Reads KEY=FROM:TO:COUNT or KEY=A,B,C. Throws an InputError.
SweepAxis parseSweepAxis(const Scene& scene, std::string_view text);

}  // namespace hillhop
