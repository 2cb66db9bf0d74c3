#pragma once

#include <memory>

#include "core/adapters/box2d/box2d_world.hpp"

namespace hillhop::box2d {

/// The ground of one world, around its ball.
class Facets {
public:
    virtual ~Facets() = default;
    /// Makes sure of the ground for the next step of a ball at `centre`, which moves it at most a
    /// radius. Returns false if that takes a new world.
    virtual bool reach(Vec2 centre) = 0;
};

// Each adds the ground around `ball` to `world`, which outlives the result.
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
