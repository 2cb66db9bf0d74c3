#pragma once

#include "core/analysis/fit/objective.hpp"

namespace hillhop::fitting {

/// Values on trial, and how close they come.
struct Candidate {
    Point point;
    double rms = kInfinity;
    /// The steps that suited its last descent, one for each unknown, or none yet.
    std::vector<Point> axes{};
};

enum class Care { Rough, Thorough };

/// Goes down to the nearest minimum of the distance over frames 0 to `last`, with NLopt.
Candidate descend(const Objective& objective, Candidate start, FrameIndex last, Care care);

}  // namespace hillhop::fitting
