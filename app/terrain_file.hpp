#pragma once

#include "app/commands.hpp"

namespace hillhop::app {

/// Gives the scene the ground of `--terrain` and then the values of `--set`, starts the ball on
/// that ground, and notes what was guessed or left out.
void useTerrainFile(Scene& scene, const SceneArguments& arguments);

}  // namespace hillhop::app
