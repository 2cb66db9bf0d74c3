#pragma once

#include "core/model/picture.hpp"
#include "core/scenes/jump/judge.hpp"
#include "core/scenes/jump/world.hpp"

namespace hillhop::jump {

/// Tints by the distance beyond the nearest edge, which decides if the piece carries no speed.
void drawRigidZones(Picture& picture, const World& world, const Leap& leap);

}  // namespace hillhop::jump
