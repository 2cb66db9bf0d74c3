#pragma once

#include <vector>

#include "core/terrain/terrain.hpp"

namespace hillhop {

/// The ground over `range` as a polyline within `tolerance` of it, corners included. Where that
/// would take points closer along x than `finest`, detail is dropped instead.
std::vector<Vec2> outline(const Terrain& terrain, Interval range, double tolerance, double finest);

}  // namespace hillhop
