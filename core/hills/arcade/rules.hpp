#pragma once

#include "core/params/binder.hpp"

namespace hillhop::hills {

/// The parameters of the rules that change the speed at a contact.
struct ArcadeRules {
    double gain = 0.5;    ///< px/frame, each frame downhill
    double loss = 0.02;   ///< share of the speed, per px/frame of falling, each frame uphill
    double decay = 0.01;  ///< px/frame, every frame
    double diveBoost = 2;

    [[nodiscard]] double boost(bool held) const { return held ? diveBoost : 1; }
};

Param impactParam();

/// Leaves the parameter group open, for the model's own rules.
void describe(Binder& bind, ArcadeRules& arcade);

}  // namespace hillhop::hills
