#pragma once

#include "core/hills/diagnosis/collision.hpp"
#include "core/hills/diagnosis/measured_ball.hpp"

namespace hillhop::hills {

/// Fills in what the stretches between collisions show: flights give gravity and damping, rides
/// along the ground give friction or inertia, and both give the limits on speed.
void measureMotion(const PathOnGround& ball, const Log& log, bool isGravityKnown,
                   MeasuredBall& measured);

}  // namespace hillhop::hills
