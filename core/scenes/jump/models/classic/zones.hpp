#pragma once

#include "core/model/picture.hpp"
#include "core/scenes/jump/judge.hpp"
#include "core/scenes/jump/world.hpp"

namespace hillhop::jump {

/// Tints the plane of the tops by the outcome that a landing there would have.
void drawClassicZones(Picture& picture, const World& world, const Leap& leap);

}  // namespace hillhop::jump
