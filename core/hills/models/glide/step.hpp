#pragma once

#include "core/hills/arcade/samples.hpp"
#include "core/hills/arcade/state.hpp"
#include "core/hills/world.hpp"

namespace hillhop::hills::glide {

// In this model's state, `heading` is the true velocity and `fall` stays 0. `direction` is along
// the last ground that the ball touched, in its direction of travel.

struct Tuning {
    double drag = 0.006;  ///< share of the speed, each frame on the ground
    double impact = 0;
};

/// What a step works with, beside the state.
struct Context {
    const World& world;
    const Tuning& tuning;
    GroundQuery& ground;
    Samples& samples;
    Trace* trace;  ///< null unless the phases are wanted
};

/// The share of its speed that a landing keeps, at an angle β beyond the grace.
double shareKept(double excess, double impact);

/// The physics of one frame. `wasOnGround` says whether the previous frame had a contact.
void takeStep(const Context& context, ArcadeState& state, bool wasOnGround);

}  // namespace hillhop::hills::glide
