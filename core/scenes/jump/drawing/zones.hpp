#pragma once

#include "core/model/picture.hpp"
#include "core/scenes/jump/judge.hpp"
#include "core/scenes/jump/world.hpp"

// The plane of the tops, tinted by the outcome that a landing there would have.
namespace hillhop::jump {

/// The part of the plane that is drawn on: both boxes, and some way around them.
Polygon sheetOf(const World& world, const Leap& leap);

void drawClassicZones(Picture& picture, const World& world, const Leap& leap);
/// By the distance beyond the nearest edge, which decides for a piece that carries no speed.
void drawRigidZones(Picture& picture, const World& world, const Leap& leap);

}  // namespace hillhop::jump
