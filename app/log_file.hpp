#pragma once

#include "app/commands.hpp"
#include "core/io/tables/log_table.hpp"
#include "core/sim/timeline/log.hpp"
#include "core/sim/timeline/view_state.hpp"

namespace hillhop::app {

/// Reads a log as the `--log-…` flags say, into frames as long as those of `scene`, and notes what
/// was guessed or left out.
LogTable readLogFile(const std::string& file, const SceneArguments& arguments, const Scene& scene);

/// Adds a ghost for each `--ghost`, which names a model or else a log file.
void addNamedGhosts(ViewedScene& viewed, const std::vector<std::string>& names,
                    const SceneArguments& arguments);

/// The last frame for `--frames`, within the run. Without the flag it is the end of a log, or else
/// `usual`.
FrameIndex readLastFrame(const std::optional<std::string>& frames, const Scene& scene,
                         FrameIndex usual);

}  // namespace hillhop::app
