#pragma once

#include "core/adapters/levels/codecs.hpp"
#include "core/io/levels/level.hpp"

// The parts of Tiled's tree that maps, tilesets and templates share. Each throws an InputError.
namespace hillhop::levels {

/// 0 if there is no such attribute.
double numberIn(const XmlElement& element, std::string_view key);
std::int64_t wholeIn(const XmlElement& element, std::string_view key);
Vec2 pairIn(const XmlElement& element, std::string_view x, std::string_view y);
bool isShown(const XmlElement& element);

/// The element's class, name and properties, over those that it inherits.
Traits traitsOf(const XmlElement& element, Traits inherited = {});

/// From an object's own corner to its layer.
Transform placingOf(const XmlElement& object);
/// The shape of an object that is no tile, from its own corner.
Path pathOf(const XmlElement& object);

}  // namespace hillhop::levels
