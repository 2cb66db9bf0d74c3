#pragma once

#include "core/model/explanation.hpp"
#include "core/terrain/terrain.hpp"

namespace hillhop::hills {

/// The sun, clouds and distant hills. They fill `camera`, and drift as the ball goes along x.
void drawDistance(Picture& picture, const Rect& camera, double ballX, const DrawRequest& request);

/// The ground, in stripes and layers.
void drawStripedGround(Picture& picture, const Terrain& ground, const DrawRequest& request);

}  // namespace hillhop::hills
