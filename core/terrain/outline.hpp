#pragma once

#include <vector>

#include "core/terrain/terrain.hpp"

namespace hillhop {

/// The ground over `range` as a polyline within `tolerance` of it, corners included. Where that
/// would take points closer along x than `finest`, detail is dropped instead.
/// It runs straight across a gap, from the foot of one cliff to the other's.
std::vector<Vec2> outline(const Terrain& terrain, Interval range, double tolerance, double finest);

/// The same, as one polyline for each stretch of ground between gaps.
std::vector<std::vector<Vec2>> outlines(const Terrain& terrain, Interval range, double tolerance,
                                        double finest);

}  // namespace hillhop
