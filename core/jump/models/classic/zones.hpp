#pragma once

#include "core/jump/judge.hpp"
#include "core/jump/settings.hpp"
#include "core/sim/model/picture.hpp"

namespace hillhop::jump {

/// Tints the plane of the tops by the outcome that a landing there would have.
Picture classicZones(const World& world, const Leap& leap);

}  // namespace hillhop::jump
