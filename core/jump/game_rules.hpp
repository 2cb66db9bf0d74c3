#pragma once

#include "core/sim/model/game_rules.hpp"

namespace hillhop::jump {

/// The game of jump: to land on box after box. A pilot that aims does not try again after a miss.
GameRules gameRules();

}  // namespace hillhop::jump
