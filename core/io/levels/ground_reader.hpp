#pragma once

#include "core/io/levels/taken_level.hpp"
#include "core/io/tables/terrain_table.hpp"

namespace hillhop {

/// Reads a file's ground, surfaces and zones into a scene's values, and leaves the ball alone.
/// Throws an InputError.
using GroundReader = std::function<void(Values&)>;

GroundReader levelReader(std::filesystem::path path, levels::LevelChoices choices);
GroundReader tableReader(std::filesystem::path path, TerrainChoices choices);

}  // namespace hillhop
