#pragma once

#include <filesystem>

#include "core/io/levels/level.hpp"

namespace hillhop::levels {

/// Whether a file of ground with this name is a level, and not a table.
bool hasLevelSuffix(const std::filesystem::path& path);

/// Reads an SVG drawing, a Tiled map or a Godot scene, with the files that it names. Throws an
/// InputError.
Level loadLevel(const std::filesystem::path& path);
/// The same from a file's bytes. With no `path`, all the files that it names are missing.
Level parseLevel(std::string bytes, const std::filesystem::path& path = {});

}  // namespace hillhop::levels
