#pragma once

#include "core/hills/ball_model.hpp"
#include "core/sim/model/game_rules.hpp"

namespace hillhop::hills {

/// The presses that promise to take the ball furthest. It leaves `spare` in any state.
Plan searchAhead(BallModel& spare, bool held);

/// The game of hills: to get as far as possible, the way that the ball starts.
GameRules gameRules();

}  // namespace hillhop::hills
