#pragma once

#include "core/analysis/sweep.hpp"

namespace hillhop {

/// Reads KEY=FROM:TO:COUNT or KEY=A,B,C. Throws an InputError.
SweepAxis parseSweepAxis(const Scene& scene, std::string_view text);

}  // namespace hillhop
