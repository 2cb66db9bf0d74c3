#pragma once

#include "core/model/explanation.hpp"
#include "core/scenes/jump/drawing/figurine.hpp"

namespace hillhop::jump {

/// The boxes and the piece at an instant, with the squash, spring and drop that are only for show.
class IsometricView {
public:
    IsometricView(const World& world, PieceShape shape, const Game& before, const Game& now,
                  double blend);

    /// Shadows, boxes and the piece, in depth order.
    [[nodiscard]] Picture solids() const;
    /// What no box can hide. It is painted again over all that lies in the plane of the tops.
    [[nodiscard]] Picture pieceAboveTops() const;
    [[nodiscard]] Picture piece() const { return figurine().draw(); }
    [[nodiscard]] Framing framing() const;

private:
    [[nodiscard]] Figurine figurine() const;
    [[nodiscard]] double since(FrameIndex frame) const {
        return time_ - static_cast<double>(frame);
    }
    /// How far the top of the box at `centre` is pressed down.
    [[nodiscard]] double dip(Vec2 centre) const;
    [[nodiscard]] bool isInFrontOf(Vec2 box, Vec2 footprint) const;
    [[nodiscard]] Polygon pieceShadow(Vec2 at) const;
    void drawBox(Picture& picture, Vec2 centre, Vec2 footprint) const;

    const World& world_;
    PieceShape shape_;
    const Game& game_;
    double time_;
    Stance stance_;
    double charge_;
};

}  // namespace hillhop::jump
