#pragma once

#include <optional>

#include "core/math/vec.hpp"

namespace hillhop::hills {

/// The ball at the end of a step, in the terms that all models share.
struct Ball {
    Vec2 centre{};
    Vec2 velocity{};
    double speed = 0;
    double angle = 0;       ///< of the spoke, clockwise
    double spin = 0;        ///< rad/frame
    double spinEnergy = 0;  ///< per unit mass
    double wrapped = 0;     ///< how far wrapping has moved it back
    int contacts = 0;
    bool held = false;

    /// The kinetic and potential energy, per unit mass.
    [[nodiscard]] double energy(double gravity) const {
        return lengthSquared(velocity) / 2 + spinEnergy - gravity * centre.y;
    }

    bool operator==(const Ball&) const = default;
};

/// A push out of the ground, in a model that collides with samples.
struct Push {
    Vec2 centre{};  ///< O, before the push
    Vec2 a{};
    Vec2 b{};
    Vec2 by{};

    [[nodiscard]] Vec2 midpoint() const { return (a + b) / 2.0; }
};

/// What the columns of a frame are read from.
struct BallReport {
    Ball ball;
    std::optional<Push> push;  ///< the step's largest
    double clearance = 0;
    double energy = 0;
};

}  // namespace hillhop::hills
