#pragma once

#include "app/commands.hpp"

namespace hillhop::app {

/// Gives the scene the ground of `--terrain`, and notes what was guessed or left out.
void useTerrainFile(Scene& scene, const SceneArguments& arguments);

}  // namespace hillhop::app
