#pragma once

#include "core/hills/arcade/samples.hpp"
#include "core/hills/arcade/state.hpp"
#include "core/hills/world.hpp"

namespace hillhop::hills {

/// What a step of `chord` works with, beside the state.
struct ChordContext {
    const World& world;
    const ArcadeRules& rules;
    double impact;
    GroundQuery& ground;
};

inline void setSpeed(ArcadeState& state, const World& world, double speed) {
    state.speed = world.speed.clamp(speed);
    state.heading = state.direction * state.speed;
}

/// The physics of one frame. `trace` is null unless the phases are wanted.
void takeChordStep(const ChordContext& context, ArcadeState& state, Samples& samples, Trace* trace);

}  // namespace hillhop::hills
