#pragma once

#include <functional>

#include "core/analysis/fit/objective.hpp"

namespace hillhop::fitting {

struct Minimum {
    Point point;
    /// The last row fitted: the target's last, unless the motion is chaotic.
    FrameIndex last = 0;
    double rms = 0;  ///< in px, over rows 0 to `last`
};

/// Called with the fraction of the work that is done, on the calling thread.
using OnProgress = std::function<void(double share)>;

/// A multi-start search for the best values. Bounces make false minima, but few in a short stretch,
/// so it fits the first frames and then ever more. The result does not depend on `jobs`. If every
/// trial fails, it throws the error of one of them.
Minimum search(const Objective& objective, int jobs, const OnProgress& onProgress);

}  // namespace hillhop::fitting
