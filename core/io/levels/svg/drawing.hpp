#pragma once

#include "core/adapters/levels/codecs.hpp"
#include "core/io/levels/level.hpp"

namespace hillhop::levels {

/// The shapes of an `svg` element as they are drawn, with the page's top left at (0, 0). Throws an
/// InputError that names the line.
Level levelOfDrawing(XmlElement root);

}  // namespace hillhop::levels
