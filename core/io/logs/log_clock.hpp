#pragma once

#include <vector>

#include "core/sim/timeline/log_samples.hpp"

namespace hillhop {

/// Finds the step of the game or the camera that made these samples, whose times are in ms, and
/// returns it. Rows that only repeat a step are dropped, and times that are only rounded or late
/// are put on whole steps. There must be at least two samples.
double takeStep(std::vector<LogSample>& samples);

}  // namespace hillhop
