#pragma once

#include "app/commands.hpp"
#include "core/io/logs/log_scene.hpp"

namespace hillhop::app {

struct AmendedScene : ViewedScene {
    std::optional<LogFindings> findings{};  ///< of `--log`

    [[nodiscard]] const ViewedScene& viewed() const { return *this; }
};

/// The scene with `--script`, `--terrain`, `--set`, `--log` and `--hold` applied.
AmendedScene amended(ViewedScene viewed, const SceneArguments& arguments);
void addHoldFlags(Scene& scene, const SceneArguments& arguments);
/// Opens SCENE and amends it. Throws an InputError if it carries a script that may not run.
AmendedScene openAmended(const SceneArguments& arguments);
/// `openAmended`, followed by its notes.
ViewedScene sceneFromArguments(const SceneArguments& arguments);
/// Says what was worked out from `--log`.
void noteFindings(const AmendedScene& opened);
/// Warns of values that the user may not have meant, except those that `--set` or `alsoGiven`
/// names.
void noteRemarks(const SharedScene& scene, const SceneArguments& arguments,
                 std::vector<std::string> alsoGiven = {});

/// Throws an InputError if `output` is, under any name, a file that the command reads: one that
/// `arguments` name, or one of `others`. With `holdsScene`, `output` may be SCENE itself.
void refuseToReplace(const std::string& output, const SceneArguments& arguments,
                     std::vector<std::string> others, bool holdsScene);

/// Tells the user of each KEY=VALUE in `settings` that none of these runs reads.
void noteUnread(const std::vector<std::string>& settings, const Lanes& runs);

}  // namespace hillhop::app
