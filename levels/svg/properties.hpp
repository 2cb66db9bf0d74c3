#pragma once

#include <QSizeF>
#include <QTransform>
#include <optional>

#include "levels/xml_tree.hpp"

namespace hillhop::levels {

// The values of SVG's attributes. Each reader throws an InputError that names the line.

/// From the element's `style`, or else from its attribute. Empty if it has neither.
QString propertyOf(const XmlElement& element, QLatin1StringView name);

/// In px, at 96 to the inch. `whole` is what 100% stands for.
std::optional<double> lengthOf(const XmlElement& element, QLatin1StringView name, double whole);

/// The element's `transform`, validated, since Qt would accept part of a malformed one.
QString transformOf(const XmlElement& element);

std::optional<QRectF> viewBoxOf(const XmlElement& element);
/// How an `svg` or a `symbol` shows `box` in a place of this size.
QTransform viewBoxTransform(const XmlElement& element, const QRectF& box, QSizeF size);

/// The number as text that reads back the same.
QString exactly(double number);

}  // namespace hillhop::levels
