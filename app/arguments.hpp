#pragma once

#include <initializer_list>

#include "app/commands.hpp"
#include "core/timeline/view_state.hpp"

// Readers for the values of flags. Each throws an InputError that names the flag.
namespace hillhop::app {

std::int64_t readWhole(std::string_view flag, std::string_view text, Interval allowed);
double readNumber(std::string_view flag, std::string_view text, Interval allowed);
FrameIndex readFrame(std::string_view flag, std::string_view text);
/// Reads a range such as "20:45".
FrameRange readFrameRange(std::string_view flag, std::string_view text);

/// `text` cut at `separator` into as many parts as `form` has, as in "WxH".
std::vector<std::string_view> readParts(std::string_view flag, std::string_view text,
                                        char separator, std::string_view form);

/// The scene with `--terrain`, `--set`, `--log` and `--hold` applied.
ViewedScene amended(ViewedScene viewed, const SceneArguments& arguments);
ViewedScene sceneFromArguments(const SceneArguments& arguments);
/// Like `readFrame`, within the limit of a pilot.
FrameIndex readPilotedFrame(std::string_view flag, std::string_view text);
/// The human that `--pilot-error` and `--pilot-seed` describe, for a measure of skill.
Pilot readHuman(const SceneArguments& arguments);
/// The pilot that `--pilot` names, if it is given.
std::optional<Pilot> readPilot(const SceneArguments& arguments);
/// `scene` as that pilot plays it up to frame `last`, or as it is if there is none.
SharedScene playedBy(const std::optional<Pilot>& pilot, const SharedScene& scene, FrameIndex last);

/// Tells the user of each KEY=VALUE in `settings` that none of these runs reads.
void noteUnread(const std::vector<std::string>& settings, const Lanes& runs);

}  // namespace hillhop::app
