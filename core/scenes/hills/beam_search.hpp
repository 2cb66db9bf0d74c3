#pragma once

#include "core/model/game_rules.hpp"
#include "core/scenes/hills/ball_model.hpp"

namespace hillhop::hills {

/// The presses that promise to take the ball furthest. It leaves `spare` in any state.
Plan searchAhead(BallModel& spare, bool held);

}  // namespace hillhop::hills
