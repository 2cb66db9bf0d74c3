#pragma once

#include <memory>

#include "core/adapters/box2d/box2d_world.hpp"

namespace hillhop::box2d {

/// The straight edges that approximate the ground around the ball in one Box2D world.
class Facets {
public:
    virtual ~Facets() = default;
    /// Ensures that facets cover the next step of a ball at `centre`, which moves at most a radius.
    /// Returns false if the world must be rebuilt.
    virtual bool reach(Vec2 centre) = 0;
};

// Each overload adds the ground around `ball` to `world`, which outlives the result.
std::unique_ptr<Facets> facetsOf(Box2dWorld& world, const Terrain& ground, const Body& ball,
                                 double radius);
std::unique_ptr<Facets> facetsOf(Box2dWorld& world, const PathGround& ground, const Body& ball,
                                 double radius);

/// In radii. Further from its origin, a world's floats are too coarse.
inline constexpr double kWorldReach = 400;

inline double widestFacet(double spacing, double radius) {
    return std::max(spacing, radius / 25);
}

}  // namespace hillhop::box2d
