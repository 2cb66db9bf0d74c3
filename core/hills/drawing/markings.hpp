#pragma once

#include "core/hills/world.hpp"
#include "core/sim/model/picture.hpp"

// What is marked on the ground: surfaces and zones.
namespace hillhop::hills {

/// Draws a line that has a surface. Each kind has marks of its own, so it shows in grey too.
void drawSurface(Picture& picture, const Polyline& line, const Rect& area, double pixel);
/// Names each surface once, near the middle of its longest stretch in view.
void nameSurfaces(Picture& picture, const Ground& ground, const Rect& visible, double pixel);
void drawZones(Picture& picture, const World& world, const Rect& visible, double pixel);

/// Adds a subpath to an outline, joined there and back. The even-odd fill rule hides the join.
void addSubpath(shape::Area& area, const std::vector<Vec2>& points);

}  // namespace hillhop::hills
