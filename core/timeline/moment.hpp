#pragma once

#include <vector>

#include "core/timeline/run.hpp"

namespace hillhop {

/// One frame of a run, with the path that leads to it and on from it.
struct Moment {
    static constexpr FrameIndex kTrailFrames = 60;
    static constexpr FrameIndex kFramesAhead = 45;

    Moment(Run& run, FrameIndex frame);

    Playhead playhead;
    std::vector<Pose> trail;  ///< ends with this frame
    std::vector<Pose> ahead;  ///< begins with this frame
};

}  // namespace hillhop
