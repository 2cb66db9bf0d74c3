#pragma once

#include <span>
#include <vector>

#include "core/base/vec.hpp"

namespace hillhop {

using Polygon = std::vector<Vec2>;

/// The points whose signed `distance` is at most 0.
struct HalfPlane {
    Vec2 outward{};  ///< of unit length
    double offset = 0;

    static HalfPlane through(Vec2 point, Vec2 outward) {
        const Vec2 unit = unitOr(outward, kUp);
        return {unit, dot(unit, point)};
    }

    [[nodiscard]] double distance(Vec2 point) const { return dot(outward, point) - offset; }
    [[nodiscard]] HalfPlane flipped() const { return {-outward, -offset}; }
    [[nodiscard]] HalfPlane grown(double margin) const { return {outward, offset + margin}; }
};

/// The part of `polygon` in the half-plane. If that falls into pieces, edges along the border join
/// them.
Polygon clipped(const Polygon& polygon, const HalfPlane& inside);
Polygon convexHull(Polygon points);
Polygon translated(std::span<const Vec2> points, Vec2 shift);
/// An ellipse through `centre` ± `first` and ± `second`.
Polygon ellipse(Vec2 centre, Vec2 first, Vec2 second);

double areaOf(const Polygon& polygon);
/// The mean of the corners.
Vec2 middleOf(const Polygon& polygon);

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point);

}  // namespace hillhop
