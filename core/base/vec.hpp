#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include <glm/ext/vector_double2.hpp>
#include <glm/geometric.hpp>

namespace hillhop {

/// A point or a vector in pixels: x points right and y down.
using Vec2 = glm::dvec2;

using glm::distance;
using glm::dot;
using glm::length;

inline constexpr double kPi = std::numbers::pi;
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr Vec2 kUp{0, -1};

constexpr double square(double value) {
    return value * value;
}

constexpr double radians(double angle) {
    return angle * kPi / 180;
}

constexpr double degrees(double angle) {
    return angle * 180 / kPi;
}

/// Eases from 0 to 1 as `share` goes from 0 to 1, and stays there beyond.
constexpr double smoothstep(double share) {
    const double t = std::clamp(share, 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// The angle from one direction to another, clockwise and at most half a turn.
inline double angleBetween(Vec2 from, Vec2 to) {
    return std::atan2(cross(from, to), dot(from, to));
}

inline double lengthSquared(Vec2 v) {
    return dot(v, v);
}

inline Vec2 lerp(Vec2 from, Vec2 to, double share) {
    return share == 1 ? to : from + (to - from) * share;
}

/// A quarter turn, clockwise on screen: from the ground's normal to its rightward tangent.
inline Vec2 quarterTurn(Vec2 v) {
    return {-v.y, v.x};
}

/// `v` turned clockwise on screen.
inline Vec2 rotated(Vec2 v, double angle) {
    return v * std::cos(angle) + quarterTurn(v) * std::sin(angle);
}

inline Vec2 unitOr(Vec2 v, Vec2 fallback) {
    const double size = length(v);
    return size > 0 ? v / size : fallback;
}

struct Interval {
    double from = 0;
    double to = 0;

    [[nodiscard]] double size() const { return to - from; }
    [[nodiscard]] double middle() const { return (from + to) / 2; }
    [[nodiscard]] bool contains(double value) const { return value >= from && value <= to; }
    [[nodiscard]] double clamp(double value) const { return std::clamp(value, from, to); }
    [[nodiscard]] Interval grown(double margin) const { return {from - margin, to + margin}; }
    [[nodiscard]] Interval within(Interval other) const {
        return {std::max(from, other.from), std::min(to, other.to)};
    }
    void include(double value) { cover({value, value}); }
    void cover(Interval other) { *this = {std::min(from, other.from), std::max(to, other.to)}; }

    bool operator==(const Interval&) const = default;
};

/// Holds nothing until a value is included.
inline constexpr Interval kEmptyInterval{kInfinity, -kInfinity};

struct Rect {
    Interval x = kEmptyInterval;
    Interval y = kEmptyInterval;

    static Rect around(Vec2 centre, Vec2 half) {
        return {{centre.x - half.x, centre.x + half.x}, {centre.y - half.y, centre.y + half.y}};
    }

    [[nodiscard]] Vec2 centre() const { return {x.middle(), y.middle()}; }
    [[nodiscard]] Vec2 size() const { return {x.size(), y.size()}; }
    [[nodiscard]] bool contains(Vec2 p) const { return x.contains(p.x) && y.contains(p.y); }
    [[nodiscard]] bool overlaps(const Rect& other) const {
        return x.from <= other.x.to && other.x.from <= x.to && y.from <= other.y.to &&
               other.y.from <= y.to;
    }
    [[nodiscard]] Rect grown(double margin) const { return {x.grown(margin), y.grown(margin)}; }
    void cover(const Rect& other) {
        x.cover(other.x);
        y.cover(other.y);
    }
    void include(Vec2 p) {
        x.include(p.x);
        y.include(p.y);
    }
};

}  // namespace hillhop
