#pragma once

#include "app/commands.hpp"
#include "core/timeline/view_state.hpp"

namespace hillhop::app {

/// The scene with `--allow-script` and `--script` applied.
ViewedScene withScriptFlags(ViewedScene viewed, const SceneArguments& arguments);

/// Throws an InputError if the scene or a pinned ghost carries a script that may not run.
ViewedScene requireTrust(ViewedScene viewed, const SceneArguments& arguments);

}  // namespace hillhop::app
