#pragma once

#include "core/jump/game.hpp"
#include "core/jump/judge.hpp"
#include "core/jump/settings.hpp"
#include "core/sim/model/explanation.hpp"
#include "core/sim/model/picture.hpp"

// Overlays and handles that any model may have.
namespace hillhop::jump {

void drawRegion(Picture& picture, const Box& box, double opacity);
void numberCorners(Picture& picture, const Box& box);
void drawArc(Picture& picture, const World& world, const Flight& flight);

std::vector<Handle> handlesOf(const World& world, const Game& game, const Leap& leap);

/// A bar beside the piece that fills as it charges, with the holds that land marked on it.
void drawChargeMeter(Picture& picture, const World& world, const Game& game,
                     std::optional<FrameRange> window, double millis);

/// An entry for each outcome that has a zone.
std::vector<TintKey> keyOf(const Picture& zones);

/// Of all the `zones`, only what helps to aim: the target's top, and where a piece topples off it.
Picture aimingZones(const Picture& zones, const World& world, const Leap& leap);
std::vector<TintKey> aimingKey();

}  // namespace hillhop::jump
