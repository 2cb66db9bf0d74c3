#pragma once

#include "app/commands.hpp"
#include "core/io/levels/ground_reader.hpp"

namespace hillhop::app {

/// Gives the scene the ground of `--terrain` and then the values of `--set`, starts the ball on
/// that ground, and notes what was guessed or left out.
void useTerrainFile(Scene& scene, const SceneArguments& arguments);

/// Reads the ground of `--terrain` again, as its flags say.
GroundReader groundReaderOf(const SceneArguments& arguments);

}  // namespace hillhop::app
