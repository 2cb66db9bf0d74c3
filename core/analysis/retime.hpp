#pragma once

#include <optional>

#include "core/sim/timeline/scene.hpp"
#include "core/sim/timeline/view_state.hpp"

// A scene at another tick rate.
namespace hillhop {

/// The scene with frames of `frameMillis`, and the same speeds, accelerations and times in seconds.
/// What happens at a frame moves to the nearest new one. Throws an InputError if a value that the
/// model reads leaves its range.
Scene retimed(const Scene& scene, double frameMillis);

/// Retimes the scene, the frame on view and the ghosts.
ViewedScene retimed(ViewedScene viewed, double frameMillis);

/// How far apart two runs are at equal times. The frames are those of the first.
struct Stray {
    static constexpr double kVisible = 1;  ///< px

    double most = 0;  ///< px
    /// The first frame at which the distance is over kVisible.
    FrameIndex mostAt = 0;
    std::optional<FrameIndex> visibleFrom{};
    bool isOfStepFreeModel = false;  ///< the model's laws do not depend on the frame length
};

/// Compares each frame of `original`, up to `last`, with `other` at the same time in seconds.
Stray measureStray(const SharedScene& original, const SharedScene& other, FrameIndex last);

}  // namespace hillhop
