#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/vec.hpp"

namespace hillhop {

// SVG path data, to and from text.

enum class StrokeKind { Line, Bezier, Arc };

/// One command of a path, in absolute coordinates. It starts where the one before it ends.
struct Stroke {
    StrokeKind kind = StrokeKind::Line;
    Vec2 to{};
    // The control points of a cubic Bézier. A quadratic one is raised to a cubic.
    Vec2 out{};
    Vec2 in{};
    // An arc, as SVG gives it.
    Vec2 radii{};
    double rotation = 0;  ///< degrees
    bool isLarge = false;
    bool isClockwise = false;

    bool operator==(const Stroke&) const = default;
};

struct Subpath {
    Vec2 start{};
    std::vector<Stroke> strokes{};
    bool isClosed = false;  ///< by a line back to the start, which is not among the strokes

    bool operator==(const Subpath&) const = default;
};

using Path = std::vector<Subpath>;

/// In all the paths of a scene together.
inline constexpr std::size_t kMostStrokes = 200'000;
inline constexpr Interval kPathRange{-1e9, 1e9};

std::size_t strokesIn(const Path& path);
[[noreturn]] void refuseTooManyStrokes();

/// Throws an InputError that names the character at which the mistake is, or that there are more
/// than `mostStrokes`. A subpath that is only a move is left out.
Path parsePathData(std::string_view text, std::size_t mostStrokes = kMostStrokes);

/// The text parses back to exactly the same path.
std::string formatPathData(std::span<const Subpath> path);

}  // namespace hillhop
