#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/params/script.hpp"
#include "core/sim/timeline/view_state.hpp"

namespace hillhop {

/// The scene's script, which is empty if it has none.
Script scriptOf(const Scene& scene);
/// Where the slider with this name is, in a kind of scene that takes scripts.
Address scriptAddress(const Scene& scene, const std::string& name);

/// Trusts the script in a file that the user has named, and reads it. Throws an InputError that
/// names the file and line.
Script openScript(const std::string& path);

/// Gives the scene this script, and makes `script` its model. Values and edits of sliders that
/// still exist are kept, within their new ranges. Throws an InputError for a kind with no scripts.
void useScript(Scene& scene, const Script& script);

/// The scripts of the scene and its pinned ghosts that may not run yet, each once.
std::vector<Script> untrustedScripts(const ViewedScene& viewed);
/// Trusts all `untrustedScripts` and reads their sliders. Throws an InputError for a script error.
ViewedScene withScriptsTrusted(ViewedScene viewed);

}  // namespace hillhop
