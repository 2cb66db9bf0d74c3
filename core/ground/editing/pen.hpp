#pragma once

#include "core/ground/editing/drawing.hpp"

namespace hillhop::editing {

/// A point that a new path goes through.
struct Waypoint {
    Vec2 at{};
    bool isCorner = false;
    std::optional<Knob> end{};  ///< of the rail that the path carries on from, or runs into

    bool operator==(const Waypoint&) const = default;
};

/// A smooth curve through the waypoints, which is straight between two corners. It is closed if the
/// last waypoint is the first again.
Route routeThrough(const Drawing& drawing, std::span<const Waypoint> waypoints);

/// Adds that curve to the drawing, joined to the rails at its ends.
Revision drawn(const Drawing& drawing, std::span<const Waypoint> waypoints);

/// The few points of a freehand stroke that a curve needs to follow it, with both its ends.
std::vector<Vec2> keyPointsOf(std::span<const Vec2> stroke, double tolerance);

}  // namespace hillhop::editing
