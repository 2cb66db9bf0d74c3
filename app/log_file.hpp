#pragma once

#include "app/commands.hpp"
#include "core/io/logs/log_import.hpp"
#include "core/sim/timeline/log.hpp"
#include "core/sim/timeline/view_state.hpp"

namespace hillhop::app {

/// Reads a log as the `--log-…` flags say, and notes what was guessed or left out.
LogTable readLogFile(const std::string& file, const SceneArguments& arguments, const Scene& scene,
                     const GivenParams& given);

/// Gives the scene the frames of the log in `file`, and `floor`, and works out its ball. Values
/// from `--set` are in the new frames.
LogFindings studyLogFile(const std::string& file, const LogTable& table, LogFloor floor,
                         const SceneArguments& arguments, ViewedScene& viewed);

/// A log's file, with what the `--log-…` flags say.
LogSource logSourceOf(const std::string& file, const SceneArguments& arguments);

/// Adds a ghost for each `--ghost`, which names a model or else a log file.
void addNamedGhosts(ViewedScene& viewed, const std::vector<std::string>& names,
                    const SceneArguments& arguments);

/// The last frame for `--frames`, within the run. Without the flag it is the end of a log, or else
/// `usual`.
FrameIndex readLastFrame(const std::optional<std::string>& frames, const Scene& scene,
                         FrameIndex usual);

}  // namespace hillhop::app
