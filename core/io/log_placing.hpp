#pragma once

#include "core/timeline/log.hpp"

namespace hillhop {

/// Where the ground is under a filmed ball, of which a scene knows nothing.
enum class LogFloor { OfScene, AtZero, UnderLowestPlace };

/// Makes the ground level there, with heights counted from it.
void layFloor(Scene& scene, const Log& log, LogFloor floor);

/// Says so if the log was plainly read at the wrong scale for this scene. With `yUp`, also if it
/// begins nowhere near the ground.
std::optional<Text> hintAtPlacing(const Log& log, Scene scene, bool yUp);

}  // namespace hillhop
