#pragma once

#include "core/io/levels/taken_level.hpp"
#include "core/params/values.hpp"

namespace hillhop::levels {

/// What of the ball the user has not chosen, and so may be changed to suit a level.
struct BallFreedom {
    bool start = true;
    bool radius = true;
    bool mustMove = false;  ///< even if its own start would do
};

/// Gives a hills scene the level's ground, surfaces and zones, and puts the ball in it. The scene
/// keeps its own zones if the level has none. Returns notes on the ball. Throws an InputError if
/// there is no ground.
std::vector<Text> useLevel(Values& values, const TakenLevel& level,
                           const BallFreedom& freedom = {});

}  // namespace hillhop::levels
