#pragma once

#include "app/commands.hpp"
#include "core/timeline/view_state.hpp"

namespace hillhop::app {

/// The scene with `--script`, `--terrain`, `--set`, `--log` and `--hold` applied.
ViewedScene amended(ViewedScene viewed, const SceneArguments& arguments);
/// Opens SCENE and amends it. Throws an InputError if it carries a script that may not run.
ViewedScene sceneFromArguments(const SceneArguments& arguments);

/// Tells the user of each KEY=VALUE in `settings` that none of these runs reads.
void noteUnread(const std::vector<std::string>& settings, const Lanes& runs);

}  // namespace hillhop::app
