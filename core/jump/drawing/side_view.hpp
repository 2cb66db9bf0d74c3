#pragma once

#include "core/jump/settings.hpp"
#include "core/sim/model/explanation.hpp"

namespace hillhop::jump {

/// A landing seen from the side. The edge is at the origin, x points away from the box, and y down.
struct SideView {
    double depth = 0;       ///< of the box
    bool mirrored = false;  ///< so that the piece falls to the same side as in the scene
    Vec2 foot{};
    double tilt = 0;
    std::optional<Vec2> pivot{};
    std::vector<Vec2> contacts{};
    bool isSimulated = false;  ///< as a block with a mass, and not by a script

    [[nodiscard]] bool sinksThroughFloor(const World& world) const;
    [[nodiscard]] Inset draw(const World& world, const DrawRequest& request) const;
};

}  // namespace hillhop::jump
