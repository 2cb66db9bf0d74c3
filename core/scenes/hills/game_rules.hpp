#pragma once

#include "core/model/game_rules.hpp"

namespace hillhop::hills {

/// The game of hills: to get as far as possible, the way that the ball starts.
GameRules gameRules();

}  // namespace hillhop::hills
