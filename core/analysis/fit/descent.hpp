#pragma once

#include "core/analysis/fit/objective.hpp"

namespace hillhop::fitting {

/// Trial values, and their RMS distance from the target in px.
struct Candidate {
    Point point;
    double rms = kInfinity;
    /// The search axes of its last descent, one for each unknown. Empty before the first.
    std::vector<Point> axes{};
};

enum class Care { Rough, Thorough };

/// Goes down to the nearest minimum of the distance over frames 0 to `last`, with NLopt.
Candidate descend(const Objective& objective, Candidate start, FrameIndex last, Care care);

}  // namespace hillhop::fitting
