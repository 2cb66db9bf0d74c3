#pragma once

#include "core/hills/ball_model.hpp"

namespace hillhop::hills {

/// The distance in one frame beyond which a ball at this pace has jolted.
inline double joltingMove(double pace, double radius) {
    return 1.25 * pace + std::max(2.0, radius / 4);
}

/// Adds to `frame` what went wrong in the step that took the ball to `now`.
void findFaults(const BallModel& model, const Ball& now, double clearance, Frame& frame);

/// Adds the faults that take a search of the trail or the ground.
void findTrailFaults(const BallModel& model, const Ball& now, double clearance, Frame& frame);

/// Whether `findFaults` or `findTrailFaults` would report the ball lost in the step to `frame`,
/// either inside the ground or through it.
bool wasJustLost(const BallModel& model, const Ball& now, double clearance, FrameIndex frame);

}  // namespace hillhop::hills
