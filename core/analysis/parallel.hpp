#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "core/base/stop.hpp"
#include "core/sim/model/frame.hpp"

namespace hillhop {

using RunIndex = std::int64_t;

/// The number of threads that this process may run at once.
int availableJobs();

/// Calls `compute` for 0 to `count` − 1 on `jobs` threads, and `take` on this thread with each
/// result, in order. Only a few results wait at a time. What `compute` throws is thrown here in its
/// turn. It ends early if `take` returns false or throws, and `compute` is then asked to stop.
void computeInOrder(RunIndex count, int jobs,
                    const std::function<Cells(RunIndex, const StopToken&)>& compute,
                    const std::function<bool(RunIndex, const Cells&)>& take,
                    const StopToken& stop = {});

}  // namespace hillhop
