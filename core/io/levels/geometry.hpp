#pragma once

#include "core/base/path_data.hpp"

namespace hillhop::levels {

/// An affine map, as the images of the two axes and of the origin.
struct Transform {
    Vec2 x{1, 0};
    Vec2 y{0, 1};
    Vec2 origin{};

    static Transform shift(Vec2 by) { return {.origin = by}; }
    static Transform scale(Vec2 by) { return {{by.x, 0}, {0, by.y}}; }
    /// Clockwise, in degrees. Right angles are exact.
    static Transform turn(double angle);
    /// Swaps x and y, and then mirrors, as a tile's flags do.
    static Transform flip(bool swaps, bool mirrorsX, bool mirrorsY);

    [[nodiscard]] Vec2 turned(Vec2 direction) const { return x * direction.x + y * direction.y; }
    [[nodiscard]] Vec2 operator()(Vec2 point) const { return turned(point) + origin; }
    /// `inner` first, and then this.
    [[nodiscard]] Transform operator*(const Transform& inner) const {
        return {turned(inner.x), turned(inner.y), (*this)(inner.origin)};
    }

    bool operator==(const Transform&) const = default;
};

/// A subpath with no strokes, which marks a place.
Path pointAt(Vec2 place);
Path linesThrough(std::span<const Vec2> points, bool isClosed);
/// A rectangle with no width or no height is an open line.
Path rectangleOf(const Rect& box);
/// The radii are at most half of the sides.
Path roundedRectangleOf(const Rect& box, Vec2 radii);
Path ellipseIn(const Rect& box);
/// Round at both ends of its longer side.
Path capsuleIn(const Rect& box);

/// Arcs stay true arcs.
Path transformed(Path path, const Transform& transform);

/// Throws an InputError for a path that reaches too far.
Rect boundsOf(const Path& path);
/// Twice the area of the control polygon, positive if it runs clockwise. An arc counts as a corner
/// on the side that it bulges to.
double windingOf(const Subpath& subpath);

}  // namespace hillhop::levels
