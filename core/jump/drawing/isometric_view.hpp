#pragma once

#include "core/jump/drawing/figurine.hpp"
#include "core/sim/model/explanation.hpp"

namespace hillhop::jump {

/// The faces of a box that are in sight. `top` and `base` are the centres of those two.
void drawPrism(Picture& picture, const Region& region, Vec2 top, Vec2 base, double opacity);

/// The boxes and the piece at an instant, with the squash, spring and drop that are only for show.
class IsometricView {
public:
    IsometricView(const World& world, const Game& before, const Game& now, double blend);

    /// Shadows and boxes, in depth order.
    [[nodiscard]] Picture scenery() const;
    /// The piece, and any box that it has fallen behind, with the lines of `guides` on that box.
    [[nodiscard]] Picture pieceAmongBoxes(const Picture& guides) const;
    [[nodiscard]] Figurine figurine() const;
    /// The view's size depends only on the settings, so that a player can learn to judge distance.
    [[nodiscard]] Framing framing() const;

private:
    [[nodiscard]] double since(FrameIndex frame) const {
        return time_ - static_cast<double>(frame);
    }
    /// How far the top of the box with this number is pressed down.
    [[nodiscard]] double dip(std::int64_t box) const;
    [[nodiscard]] bool isInFrontOf(const Box& box, Vec2 footprint) const;
    void drawBox(Picture& picture, const Box& box, const Polygon& pieceShadow) const;

    const World& world_;
    const Game& game_;
    double time_;
    Stance stance_;
    double charge_;
};

}  // namespace hillhop::jump
