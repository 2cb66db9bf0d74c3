#pragma once

#include "core/base/path_data.hpp"
#include "levels/tiled/tiled_map.hpp"

namespace hillhop::levels {

inline constexpr std::int64_t kMostCells = std::int64_t{4096} * 4096;

/// The outlines of the filled cells and of the holes in them, with a cell as the unit and a node
/// only at a corner. `cells` is a running total of the cells read. Throws an InputError.
Path outlineOf(const TileData& tiles, std::int64_t& cells);

}  // namespace hillhop::levels
