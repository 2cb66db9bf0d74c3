#pragma once

#include "core/scenes/hills/ball_model.hpp"

namespace hillhop::hills {

struct Touch {
    Vec2 at{};
    Vec2 normal{};
    double support = 0;  ///< per unit mass, in px/frame²
};

/// How the physical models show a contact.
struct ContactView {
    Ball ball;  ///< as it touches
    std::vector<Touch> touches{};
    bool current = false;  ///< if not, this is the last contact before a flight

    void explain(const World& world, const DrawRequest& request, Explanation& explanation) const;
    [[nodiscard]] std::vector<Reading> inspect(const World& world, Text sentence) const;
};

}  // namespace hillhop::hills
