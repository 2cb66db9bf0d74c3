#pragma once

#include "core/model/explanation.hpp"
#include "core/scenes/jump/judge.hpp"
#include "core/scenes/jump/world.hpp"

namespace hillhop::jump {

/// An entry for each outcome that has a zone.
std::vector<ZoneKey> keyOf(const Picture& zones);

/// Of all the `zones`, only what helps to aim: the target's top, and where a piece topples off it.
Picture aimingZones(const Picture& zones, const World& world, const Leap& leap);
std::vector<ZoneKey> aimingKey();

}  // namespace hillhop::jump
