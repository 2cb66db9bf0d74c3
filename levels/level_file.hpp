#pragma once

#include <filesystem>

#include "core/io/tables/terrain_table.hpp"
#include "levels/level.hpp"

namespace hillhop::levels {

inline constexpr std::size_t kLargestLevel = std::size_t{64} << 20U;

/// Whether a file of ground with this name is a drawing or a map, and not a table.
bool hasLevelSuffix(const std::filesystem::path& path);

/// Reads an SVG drawing, or a Tiled map as XML or JSON. Throws an InputError.
std::unique_ptr<const Level> parseLevel(std::string bytes);

struct LevelChoices {
    std::optional<std::string> layer{};
    TableAxes axes{};
    /// Scales the ground evenly to the width of a fitted table, with its top left at (0, 400).
    bool fit = false;
};

/// The chosen ground, in the scene's pixels. Throws an InputError.
LevelGround groundOf(const Level& level, const LevelChoices& choices);

}  // namespace hillhop::levels
