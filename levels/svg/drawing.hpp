#pragma once

#include "levels/level.hpp"
#include "levels/xml_tree.hpp"

namespace hillhop::levels {

/// `root` is an `svg` element.
std::unique_ptr<const Level> levelOfDrawing(XmlElement root);

}  // namespace hillhop::levels
