#pragma once

#include "core/box2d/box2d_world.hpp"

namespace hillhop::box2d {

// Each adds the ground around `ball` to `world`, and returns how far the centre may go on that.

Rect addFacets(Box2dWorld& world, const Terrain& ground, const Body& ball, double radius);
Rect addFacets(Box2dWorld& world, const PathGround& ground, const Body& ball, double radius);

/// The facets reach this many widths beyond the ball, each way.
inline constexpr double kFacetsAhead = 96;

inline double widestFacet(double spacing, double radius) {
    return std::max(spacing, radius / 25);
}

}  // namespace hillhop::box2d
