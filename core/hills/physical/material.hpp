#pragma once

#include "core/params/binder.hpp"

namespace hillhop::hills {

/// The parameters of the models that follow the laws of a real disc.
struct MaterialSettings {
    double friction = 0;
    double restitution = 0;
    double inertia = 0;  ///< I / (m · r²)

    /// The energy per unit mass of a ball that spins at `spin` rad/frame.
    [[nodiscard]] double spinEnergy(double spin, double radius) const {
        return inertia * square(spin * radius) / 2;
    }
};

void describe(Binder& bind, MaterialSettings& material);

}  // namespace hillhop::hills
