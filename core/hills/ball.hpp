#pragma once

#include <optional>

#include "core/base/vec.hpp"
#include "core/ground/ground.hpp"
#include "core/hills/method.hpp"

namespace hillhop::hills {

/// The ball at the end of a step, in the terms that all models share.
struct Ball {
    Vec2 centre{};
    Vec2 velocity{};
    double speed = 0;
    double angle = 0;       ///< of the spoke, clockwise
    double spin = 0;        ///< rad/frame
    double spinEnergy = 0;  ///< per unit mass
    double inertia = 0;     ///< I / (m · r²), in a model that has it
    double wrapped = 0;     ///< how far wrapping has moved the ball back, in px
    int contacts = 0;
    bool held = false;
    Passage passage{};
    double work = 0;  ///< what bumpers and belts have put in so far, per unit mass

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

    [[nodiscard]] Vec2 midpoint() const { return method::midpoint(a, b); }
};

/// How a ball meets the ground.
struct Arrival {
    double angle = kPi / 2;  ///< α, between its velocity and the ground
    bool isDownhill = false;

    /// `ground` is along the surface, either way.
    static Arrival between(Vec2 velocity, Vec2 ground) {
        const double along = dot(velocity, ground);
        return {std::atan2(std::abs(cross(velocity, ground)), std::abs(along)),
                along * ground.y > 0};
    }
    /// β: how far α is beyond a `grace` in degrees.
    [[nodiscard]] double excess(double grace) const {
        return std::max(0.0, angle - radians(grace));
    }
    [[nodiscard]] bool isPerfect(double grace) const { return isDownhill && excess(grace) == 0; }
    bool operator==(const Arrival&) const = default;
};

/// Where the ball touches the ground, and the forces there, per unit mass in px/frame².
struct Touch {
    Vec2 at{};
    Vec2 normal{};
    double support = 0;
    double friction = 0;  ///< along the normal's quarter turn
    double belt = 0;      ///< the surface's own speed, the same way
};

}  // namespace hillhop::hills
