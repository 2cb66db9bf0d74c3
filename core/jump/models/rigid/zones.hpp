#pragma once

#include "core/jump/judge.hpp"
#include "core/jump/settings.hpp"
#include "core/sim/model/picture.hpp"

namespace hillhop::jump {

/// Tints by the distance beyond the nearest edge, which decides the outcome when the piece keeps no
/// forward speed.
Picture rigidZones(const World& world, const Leap& leap);

}  // namespace hillhop::jump
