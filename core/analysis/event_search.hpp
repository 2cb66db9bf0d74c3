#pragma once

#include "core/analysis/overview.hpp"
#include "core/sim/timeline/run.hpp"

namespace hillhop {

/// The frame of the first event of one of `types` from `first` to `last`, or with a negative
/// `direction` of the last one.
std::optional<FrameIndex> eventBetween(Run& run, FrameIndex first, FrameIndex last, int direction,
                                       const EventSet& types);

/// The frame of the nearest event of one of `types` after `frame`, or before it with a negative
/// `direction`. `overview` only saves time. Nothing if there is none, or if `proceed` gives up.
std::optional<FrameIndex> findEvent(Run& run, const Overview& overview, FrameIndex frame,
                                    int direction, const EventSet& types, const Proceed& proceed);

}  // namespace hillhop
