#pragma once

#include <array>
#include <cstdint>
#include <optional>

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

    /// The part between two places.
    [[nodiscard]] Span part(Interval places) const;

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

/// A surface's number among those of a list of paths, from 1. 0 is none.
using SurfaceNumber = std::uint16_t;

/// A span, with the unit tangents at its ends.
struct TracedSpan : Span {
    Vec2 leaving{};
    Vec2 arriving{};
    SurfaceNumber surface = 0;

    static TracedSpan of(const Span& span, SurfaceNumber surface = 0) {
        return {span, unitOr(span.derivativesAt(0).rate, {1, 0}),
                unitOr(span.derivativesAt(1).rate, {1, 0}), surface};
    }
    /// In px. Points this close are the same point.
    static double slackAt(Vec2 point) {
        return 1e-7 + 1e-15 * (std::abs(point.x) + std::abs(point.y));
    }
    /// The place of `point`, if it is on the span.
    [[nodiscard]] std::optional<double> placeOf(Vec2 point) const;
};

}  // namespace hillhop
