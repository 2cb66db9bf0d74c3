#pragma once

#include "core/model/explanation.hpp"
#include "core/scenes/jump/game.hpp"

// Overlays and handles that any model may have.
namespace hillhop::jump {

void drawRegion(Picture& picture, const Region& region, Vec2 box);
void drawArc(Picture& picture, const World& world, const Flight& flight);
/// A line from the landing point to `foot`, with its length beside it.
void drawMeasure(Picture& picture, Vec2 landing, Vec2 foot, std::string_view name, double value);
void drawOutcome(Picture& picture, Vec2 landing, Outcome outcome);

std::vector<Handle> handlesOf(const World& world, const Game& game, const Leap& leap);

}  // namespace hillhop::jump
