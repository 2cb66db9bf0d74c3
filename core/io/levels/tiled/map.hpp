#pragma once

#include "core/adapters/levels/codecs.hpp"
#include "core/io/levels/level.hpp"
#include "core/io/levels/linked_files.hpp"

namespace hillhop::levels {

/// From a `map` element, with its tilesets and templates. Throws an InputError.
Level levelOfMap(XmlElement map, LinkedFiles& files);

}  // namespace hillhop::levels
