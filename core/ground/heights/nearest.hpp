#pragma once

#include <optional>

#include "core/ground/heights/terrain.hpp"

// Distances to the true curve.
namespace hillhop {

/// The closest point over `range` that is within `reach` of `centre`. None within the terrain's
/// search range is missed: a stretch is skipped only where bounds on its derivatives rule it out.
std::optional<ClosestPoint> closestPointOn(const Terrain& terrain, Vec2 centre, double reach,
                                           Interval range);
std::optional<ClosestPoint> closestPointOn(const Terrain& terrain, Vec2 centre, double reach);

/// Up to this many px, twice the largest ball radius, a distance to the ground is always exact.
inline constexpr double kExactDistance = 1000;

struct GroundDistance {
    double distance = 0;  ///< negative underground
    int stretches = 0;    ///< stretches of ground examined, as a measure of the work
};

/// Beyond kExactDistance the work is capped. Where too many crests nearly tie for that, the
/// distance falls a little short; it is never too long. On ground with gaps, only 2,000 px to
/// either side count for a point that has fallen.
GroundDistance measureDistance(const Terrain& terrain, Vec2 point);
double signedDistance(const Terrain& terrain, Vec2 point);

/// `centre` moved straight up until a disc around it only touches the ground, if it is buried.
Vec2 liftedClear(const Terrain& terrain, Vec2 centre, double radius);

}  // namespace hillhop
