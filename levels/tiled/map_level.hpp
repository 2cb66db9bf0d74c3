#pragma once

#include "levels/level.hpp"
#include "levels/tiled/tiled_map.hpp"

namespace hillhop::levels {

/// Throws an InputError unless the map is orthogonal.
std::unique_ptr<const Level> levelOfMap(TiledMap map);

}  // namespace hillhop::levels
