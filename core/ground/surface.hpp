#pragma once

#include <algorithm>
#include <string>

#include "core/base/vec.hpp"

namespace hillhop {

/// What a contact does to a ball.
struct Material {
    /// In px/frame. No bumper makes a ball faster.
    static constexpr double kFastestRebound = 1000;

    double friction = 0;     ///< Coulomb's coefficient
    double restitution = 0;  ///< above 1 it is a bumper
    double rolling = 0;      ///< the torque against the spin, over radius times support
    double belt = 0;         ///< the surface's own speed, clockwise, in px/frame

    /// The speed at which a ball leaves after hitting at `approach`, with `along` sideways.
    [[nodiscard]] double rebound(double approach, double along) const {
        if (restitution <= 1) return restitution * approach;
        const double room = std::sqrt(std::max(0.0, square(kFastestRebound) - square(along)));
        return std::min(restitution * approach,
                        std::max(room, std::min(approach, kFastestRebound)));
    }
};

/// What slows a ball everywhere. It adds −damping·v − drag·|v|·v to the acceleration.
struct Air {
    double damping = 0;  ///< per frame
    double drag = 0;     ///< per px

    [[nodiscard]] bool isVacuum() const { return damping == 0 && drag == 0; }
    /// The share of its velocity that a ball at this speed loses in a frame, as a rate.
    [[nodiscard]] double rateAt(double speed) const { return damping + drag * std::abs(speed); }
};

/// The material of some of the paths.
struct Surface : Material {
    /// How it is drawn, unless it is a belt or one-way.
    enum class Look { Plain, Ice, Rough, Rubber };

    std::string name{};
    /// The way in which a ball may pass, at unit length, or zero if there is none.
    Vec2 oneWay{};
    Look look{};
};

}  // namespace hillhop
