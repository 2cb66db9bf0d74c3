#pragma once

#include <optional>

#include "core/timeline/scene.hpp"

namespace hillhop {

/// Takes the steps of a script's run again, last to first, and says at which frame one first gives
/// another result. It checks up to `last`, and 1,000 frames at most. Other models pass at once.
std::optional<Text> replayWarning(const SharedScene& scene, FrameIndex last);

}  // namespace hillhop
