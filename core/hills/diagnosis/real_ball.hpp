#pragma once

#include "core/hills/ball_model.hpp"
#include "core/hills/diagnosis/collision.hpp"

// Compares what a ball did with what a real one would have done in its place.
namespace hillhop::hills {

/// A path may not show its friction, so a real ball is allowed at least this coefficient.
inline constexpr double kLeastGrip = 0.25;

/// The surge, snag or hop at the kink in `frame`, if there is one.
std::optional<Event> judgeCollision(const PathOnGround& ball, FrameIndex frame, Mover mover);

/// The stall or creep that becomes certain in `frame`, if there is one.
std::optional<Event> judgeRest(const PathOnGround& ball, FrameIndex frame);

}  // namespace hillhop::hills
