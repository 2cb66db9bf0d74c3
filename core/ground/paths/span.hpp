#pragma once

#include <array>
#include <cstdint>

#include "core/base/vec.hpp"

namespace hillhop {

/// A point of a curve, with its first two derivatives.
struct CurveDerivatives {
    Vec2 at{};
    Vec2 rate{};
    Vec2 bend{};

    /// How fast the tangent turns clockwise as the parameter grows.
    [[nodiscard]] double turn() const { return cross(rate, bend) / lengthSquared(rate); }
};

/// Up to three parameters of a span.
class Places {
public:
    void add(double place) {
        if (count_ < places_.size()) places_[count_++] = place;
    }
    [[nodiscard]] auto begin() const { return places_.begin(); }
    [[nodiscard]] auto end() const { return places_.begin() + static_cast<std::ptrdiff_t>(count_); }

private:
    std::array<double, 3> places_{};
    std::size_t count_ = 0;
};

/// A smooth part of a path, along which neither x nor y turns back. So its ends are the corners of
/// its bounds. Its parameter runs from 0 to 1.
struct Span {
    enum class Kind : std::uint8_t { Line, Circle, Cubic };

    Kind kind = Kind::Line;
    Vec2 from{};
    Vec2 to{};
    /// A cubic's control points, relative to `from` and `to`, so that a short span keeps its
    /// direction despite rounding.
    Vec2 out{};
    Vec2 in{};
    // For a circular arc only.
    double heading = 0;  ///< the tangent's angle at the start
    double sweep = 0;    ///< clockwise, and at most a quarter turn

    double size = 0;  ///< its length: exact, except for a cubic

    static Span line(Vec2 from, Vec2 to) {
        return {.from = from, .to = to, .size = distance(from, to)};
    }

    [[nodiscard]] Vec2 at(double place) const;
    [[nodiscard]] CurveDerivatives derivativesAt(double place) const;
    /// A cubic's third derivative.
    [[nodiscard]] Vec2 jerk() const { return 6.0 * (3.0 * (out - in) - 2.0 * (to - from)); }

    [[nodiscard]] Rect bounds() const {
        return {{std::min(from.x, to.x), std::max(from.x, to.x)},
                {std::min(from.y, to.y), std::max(from.y, to.y)}};
    }
    /// An upper bound on the length of the second derivative.
    [[nodiscard]] double bendBound() const;
    /// The number of equal steps whose chords stay within `tolerance` of it.
    [[nodiscard]] int chordsFor(double tolerance) const;

    /// Where the distance from `centre` has a minimum, beyond 0 and up to 1. The distance gradient
    /// at an end is how fast the distance grows there, times any positive number; it is given, so
    /// that the spans on both sides of a joint agree on it.
    [[nodiscard]] Places closestPlaces(Vec2 centre, double gradientAtStart,
                                       double gradientAtEnd) const;
    /// The parameter range inside `area`, which must overlap the span's bounds. It may be empty.
    [[nodiscard]] Interval placesIn(const Rect& area) const;
    /// The span's y at an x between its ends.
    [[nodiscard]] double heightAt(double x) const;
};

}  // namespace hillhop
