#include "core/base/polygon.hpp"

#include <numeric>
#include <utility>

namespace hillhop {

Polygon clipped(const Polygon& polygon, const HalfPlane& inside) {
    Polygon kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 from = polygon[i];
        const Vec2 to = polygon[(i + 1) % polygon.size()];
        const double before = inside.distance(from);
        const double after = inside.distance(to);
        if (before <= 0) kept.push_back(from);
        if (before * after < 0) kept.push_back(lerp(from, to, before / (before - after)));
    }
    return kept;
}

Polygon convexHull(Polygon points) {
    if (points.size() < 3) return points;
    std::ranges::sort(points, {}, [](Vec2 p) { return std::pair(p.x, p.y); });
    Polygon hull;
    // One side from left to right, then the other on the way back.
    for (int side = 0; side < 2; ++side) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 &&
                   cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

Polygon translated(std::span<const Vec2> points, Vec2 shift) {
    Polygon moved(points.begin(), points.end());
    for (Vec2& point : moved) point += shift;
    return moved;
}

Polygon ellipse(Vec2 centre, Vec2 first, Vec2 second) {
    constexpr int kCorners = 40;
    Polygon points;
    for (int i = 0; i < kCorners; ++i) {
        const double angle = 2 * kPi * i / kCorners;
        points.push_back(centre + first * std::cos(angle) + second * std::sin(angle));
    }
    return points;
}

double areaOf(const Polygon& polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i)
        twice += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
    return std::abs(twice) / 2;
}

Vec2 middleOf(const Polygon& polygon) {
    return std::accumulate(polygon.begin(), polygon.end(), Vec2(0)) /
           static_cast<double>(polygon.size());
}

Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point) {
    return lerp(from, to,
                std::clamp(dot(point - from, to - from) / lengthSquared(to - from), 0.0, 1.0));
}

}  // namespace hillhop
