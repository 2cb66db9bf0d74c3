#pragma once

#include "core/adapters/levels/codecs.hpp"
#include "core/io/json.hpp"

namespace hillhop::levels {

/// A map, a tileset or a template in Tiled's JSON, as the tree that its XML would give, so that one
/// reader serves both. `name` is the root's. Throws an InputError.
XmlElement treeOf(const std::string& name, const Json& json);

}  // namespace hillhop::levels
