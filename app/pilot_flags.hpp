#pragma once

#include "app/commands.hpp"
#include "core/analysis/pilot.hpp"

namespace hillhop::app {

/// Like `readFrame`, within the limit of a pilot.
FrameIndex readPilotedFrame(std::string_view flag, std::string_view text);
/// The human that `--pilot-error` and `--pilot-seed` describe, for a measure of skill.
Pilot readHuman(const SceneArguments& arguments);
/// The pilot that `--pilot` names, if it is given.
std::optional<Pilot> readPilot(const SceneArguments& arguments);
/// `scene` as that pilot plays it up to frame `last`, or as it is if there is none.
SharedScene playedBy(const std::optional<Pilot>& pilot, const SharedScene& scene, FrameIndex last);

}  // namespace hillhop::app
