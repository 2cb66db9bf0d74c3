#pragma once

#include <array>
#include <span>

#include "core/base/vec.hpp"

namespace hillhop {

/// The height of a gap. It is finite, so that distances to it can be compared.
inline constexpr double kNoGround = 1e30;
/// How far the cliff on either side of a gap reaches down.
inline constexpr double kCliffDepth = 2000;

/// The ground's height at some x, with its first two derivatives.
struct Derivatives {
    double y = 0;
    double slope = 0;
    double bend = 0;  ///< positive on a crest, as y points down
};

/// amplitude · cos(frequency · x + phase)
struct Harmonic {
    double amplitude = 0;
    double frequency = 0;
    double phase = 0;
};

/// A strip that holds all of the ground over some range of x.
struct Band {
    Interval x;
    double middleY = 0;  ///< of its centre line, at the middle of `x`
    double slope = 0;
    double halfThickness = 0;  ///< measured vertically

    [[nodiscard]] Interval heights() const {
        return Interval{middleY, middleY}.grown(halfThickness + std::abs(slope) * x.size() / 2);
    }
    /// No point of the strip is nearer to `point` than this.
    [[nodiscard]] double distanceBound(Vec2 point) const { return length(wayFrom(point)); }
    /// The vector from `point` to the nearest point of the strip.
    [[nodiscard]] Vec2 wayFrom(Vec2 point) const;
};

/// Upper bounds on the size of a segment's second and third derivatives.
struct BendBounds {
    double bend = 0;
    double bendRate = 0;
};

/// A stretch of ground with one smooth formula: a cubic in x − `origin`, plus harmonics.
/// Only a straight segment has harmonics or is endless.
struct Segment {
    Interval x{-kInfinity, kInfinity};
    double origin = 0;
    std::array<double, 4> cubic{};
    std::span<const Harmonic> harmonics{};

    // `line` and `hermite` put the origin at the middle, so that a mirrored segment has the very
    // same heights.
    static Segment line(Vec2 start, Vec2 end);
    /// A cubic from `start` to `end`, leaving and arriving with the given slopes.
    static Segment hermite(Vec2 start, double startSlope, Vec2 end, double endSlope);

    /// A stretch with no ground. Only a gap is discontinuous with its neighbours.
    static Segment gap(Interval x) { return {.x = x, .cubic = {kNoGround}}; }

    [[nodiscard]] bool isGap() const { return cubic[0] == kNoGround; }
    [[nodiscard]] double height(double at) const;
    [[nodiscard]] Derivatives derivativesAt(double at) const;
    [[nodiscard]] BendBounds bendBounds() const;
    /// The sum of the harmonics' amplitudes.
    [[nodiscard]] double ripple() const;
    /// The shortest wavelength, or infinity if there are no harmonics.
    [[nodiscard]] double shortestWave() const;
    /// The bounding strip over a finite `range` within the segment, at whose middle the ground is
    /// `middle`.
    [[nodiscard]] Band band(Interval range, const Derivatives& middle) const;
    /// The bounding strip over a `range` that spans whole waves: it follows the long harmonics, and
    /// is as thick as the short ones are high.
    [[nodiscard]] Band trendBand(Interval range) const;
};

}  // namespace hillhop
