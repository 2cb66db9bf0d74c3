#pragma once

#include "core/model/explanation.hpp"
#include "core/scenes/jump/game.hpp"

// Overlays and handles that any model may have.
namespace hillhop::jump {

void drawRegion(Picture& picture, const Region& region, Vec2 box, double opacity);
void numberCorners(Picture& picture, const Region& region, Vec2 box);
void drawArc(Picture& picture, const World& world, const Flight& flight);

std::vector<Handle> handlesOf(const World& world, const Game& game, const Leap& leap);

}  // namespace hillhop::jump
