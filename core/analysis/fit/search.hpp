#pragma once

#include <functional>

#include "core/analysis/fit/objective.hpp"

namespace hillhop::fitting {

struct Minimum {
    Point point;
    FrameIndex last =
        0;           ///< of the frames that it was fitted to: all, unless the motion is chaotic
    double rms = 0;  ///< over those
};

/// Told the share of the work that is done, on the thread that called.
using OnProgress = std::function<void(double share)>;

/// The best values that many starts lead to. Bounces make false minima, but few in a short stretch,
/// so it fits the first frames and then ever more. The result does not depend on `jobs`.
/// If every trial fails, it throws what one of them did.
Minimum search(const Objective& objective, int jobs, const OnProgress& onProgress);

}  // namespace hillhop::fitting
