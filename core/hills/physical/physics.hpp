#pragma once

#include "core/ground/surface.hpp"
#include "core/params/binder.hpp"

namespace hillhop::hills {

/// The parameters of the models that follow the laws of a real disc.
struct Physics {
    Material material;   ///< of ground that has no surface
    double inertia = 0;  ///< I / (m · r²)
    Air air;
    double startSpin = 0;  ///< degrees/frame, clockwise

    [[nodiscard]] const Material& materialOf(const Surface* surface) const {
        return surface != nullptr ? *surface : material;
    }
    /// In rad/frame. A ball with no inertia does not turn.
    [[nodiscard]] double spinAtStart() const { return inertia > 0 ? radians(startSpin) : 0; }
    /// The energy per unit mass of a ball that spins at `spin` rad/frame.
    [[nodiscard]] double spinEnergy(double spin, double radius) const {
        return inertia * square(spin * radius) / 2;
    }
};

void describe(Binder& bind, Physics& physics);

}  // namespace hillhop::hills
