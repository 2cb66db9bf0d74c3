#pragma once

#include "core/adapters/levels/codecs.hpp"
#include "core/io/levels/level.hpp"

// The geometry in an SVG element's attributes. Each throws an InputError that names its line.
namespace hillhop::levels {

/// In px. `whole` is what 100% is. Nothing if there is no such attribute.
std::optional<double> lengthOf(const XmlElement& element, std::string_view name, double whole);
/// Along x and y, within a viewport of this size.
Vec2 lengthsOf(const XmlElement& element, std::string_view x, std::string_view y, Vec2 viewport,
               Vec2 usual = {});

/// `text` is a list of transforms, as an attribute or CSS has it.
Transform transformOf(const XmlElement& element, std::string_view text);

std::optional<Rect> viewBoxOf(const XmlElement& element);
/// Fits `box` into a viewport of `size`, as the element's preserveAspectRatio says.
Transform viewBoxTransform(const XmlElement& element, const Rect& box, Vec2 size);

bool isShape(const XmlElement& element);
/// The outline of a shape, in its own coordinates.
Outline geometryOf(const XmlElement& shape, Vec2 viewport);

}  // namespace hillhop::levels
