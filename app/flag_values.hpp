#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/commands.hpp"
#include "core/analysis/pilot.hpp"
#include "core/sim/model/frame.hpp"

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

/// The threads of `--jobs`, or without it one for each core.
int readJobs(const std::optional<std::string>& text);

/// The index in `suffixes` of the file name's suffix, such as ".png".
std::size_t readSuffix(const std::string& file, const std::vector<std::string_view>& suffixes);

/// Like `readFrame`, but limited to kMostPilotedFrames.
FrameIndex readPilotedFrame(std::string_view flag, std::string_view text);
/// The human that `--pilot-error` and `--pilot-seed` describe, for a measure of skill.
Pilot readHuman(const SceneArguments& arguments);
/// The pilot that `--pilot` names, if it is given.
std::optional<Pilot> readPilot(const SceneArguments& arguments);
/// `scene` as `pilot` plays it up to frame `last`, or unchanged if there is no pilot.
SharedScene playedBy(const std::optional<Pilot>& pilot, const SharedScene& scene, FrameIndex last);

}  // namespace hillhop::app
