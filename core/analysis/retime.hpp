#pragma once

#include "core/timeline/view_state.hpp"

// A scene at another tick rate.
namespace hillhop {

/// The scene with frames of `frameMillis`, and the same speeds, accelerations and times in seconds.
/// What happens at a frame moves to the nearest new one. Throws an InputError if a value that the
/// model reads leaves its range.
Scene retimed(const Scene& scene, double frameMillis);

/// The same, with the frame on view and the pinned ghosts.
ViewedScene retimed(ViewedScene viewed, double frameMillis);

}  // namespace hillhop
