#pragma once

#include "levels/tiled/tiled_map.hpp"
#include "levels/xml_tree.hpp"

namespace hillhop::levels {

/// From a `map` element. Throws an InputError that names the line.
TiledMap readTmx(const XmlElement& map);

/// From JSON. Throws an InputError that names the line or the key.
TiledMap readTmj(std::string_view text);

}  // namespace hillhop::levels
