#pragma once

#include <QTransform>

#include "core/base/path_data.hpp"

namespace hillhop::levels {

Path linesThrough(std::span<const Vec2> points, bool isClosed);
/// A rectangle with no width or no height is an open line.
Path rectangleOf(const Rect& box);
/// The radii are at most half of the sides.
Path roundedRectangleOf(const Rect& box, Vec2 radii);
Path ellipseIn(const Rect& box);

/// Arcs stay true arcs.
Path transformed(Path path, const QTransform& transform);

}  // namespace hillhop::levels
