#pragma once

#include "core/base/path_data.hpp"

namespace hillhop::editing {

/// A point of a path, and the unit vector along it there.
struct Tangent {
    Vec2 at{};
    Vec2 direction{};
};

/// A map that keeps shapes: it scales and turns about `pivot`, and then shifts.
struct Similarity {
    Vec2 shift{};
    Vec2 pivot{};
    double scale = 1;
    double turn = 0;  ///< radians, clockwise

    [[nodiscard]] Vec2 operator()(Vec2 point) const {
        const Vec2 arm = point - pivot;
        return point + (scale * rotated(arm, turn) - arm) + shift;
    }
};

/// The ellipse that an arc is a part of.
struct Ellipse {
    Vec2 centre{};
    Vec2 radii{};
    double rotation = 0;
    // In radians, clockwise, on the unit circle before scaling by `radii`.
    double start = 0;
    double sweep = 0;
};

/// A stroke with its start point. The parameter `share` runs from 0 at the start to 1 at the end.
struct Edge : Stroke {
    Vec2 from{};

    static Edge line(Vec2 from, Vec2 to) { return {{.to = to}, from}; }
    static Edge curve(Vec2 from, Vec2 out, Vec2 in, Vec2 to) {
        return {{StrokeKind::Bezier, to, out, in}, from};
    }
    /// The circular arc that leaves `start` along its direction, or a line if `to` is dead ahead.
    static Edge arcTo(const Tangent& start, Vec2 to);
    /// The circular arc that leaves `start` and turns clockwise by `sweep`.
    static Edge arcBy(const Tangent& start, double radius, double sweep);

    [[nodiscard]] bool isLine() const { return kind == StrokeKind::Line; }
    [[nodiscard]] bool isCurve() const { return kind == StrokeKind::Bezier; }
    [[nodiscard]] bool isArc() const { return kind == StrokeKind::Arc; }
    /// Only valid for an arc.
    [[nodiscard]] Ellipse ellipse() const;

    [[nodiscard]] Vec2 at(double share) const;
    [[nodiscard]] Vec2 direction(double share) const;
    [[nodiscard]] Tangent pose(double share) const { return {at(share), direction(share)}; }
    /// The arc length, to about 1%.
    [[nodiscard]] double size() const;
    /// A bounding box, not necessarily tight.
    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] double shareNearest(Vec2 point) const;

    [[nodiscard]] Edge part(Interval shares) const;
    [[nodiscard]] Edge reversed() const;
    [[nodiscard]] Edge mapped(const Similarity& map) const;
    /// A Bézier with the same ends and directions, which only resembles an arc.
    [[nodiscard]] Edge asCurve() const;

    bool operator==(const Edge&) const = default;
};

}  // namespace hillhop::editing
