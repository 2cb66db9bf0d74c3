#pragma once

#include "core/base/path_data.hpp"
#include "core/ground/heights/terrain.hpp"

namespace hillhop {

/// The ground over `range` as open subpaths, from left to right, with a new one after each gap.
/// They are a few lines and Béziers within `tolerance` px of its height. Corners stay corners, and
/// every other node is smooth. Throws an InputError if that takes more than `kMostStrokes`.
Path pathOf(const Terrain& terrain, Interval range, double tolerance);

}  // namespace hillhop
