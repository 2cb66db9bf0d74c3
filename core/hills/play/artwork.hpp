#pragma once

#include <span>

#include "core/ground/heights/terrain.hpp"
#include "core/hills/ball.hpp"
#include "core/sim/model/explanation.hpp"
#include "core/sim/model/picture.hpp"

namespace hillhop::hills {

/// The ball, with a face that looks the way it goes. It folds its wing in a dive.
void drawBird(Picture& picture, const Ball& ball, double radius, double time);

/// A tapering streak through `places`, of which the last is the newest.
void drawStreak(Picture& picture, Role role, std::span<const Vec2> places, double radius);

/// A ring and stars that fly out from `centre`, as `progress` goes from 0 to 1.
void drawBurst(Picture& picture, Vec2 centre, double size, double progress);

/// The sun, clouds and distant hills. They fill `camera`, and drift as the ball goes along x.
void drawDistance(Picture& picture, const Rect& camera, double ballX, const DrawRequest& request);

/// The ground, in stripes and layers.
void drawStripedGround(Picture& picture, const Terrain& ground, const DrawRequest& request);

}  // namespace hillhop::hills
