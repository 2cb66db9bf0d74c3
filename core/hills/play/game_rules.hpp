#pragma once

#include "core/hills/ball_model.hpp"
#include "core/sim/model/game_rules.hpp"

namespace hillhop::hills {

/// Beam search for the presses that take the ball furthest. Leaves `spare` in an arbitrary state.
Plan searchAhead(BallModel& spare, bool held);

/// The game of hills: to get as far as possible, the way that the ball starts.
GameRules gameRules();

}  // namespace hillhop::hills
