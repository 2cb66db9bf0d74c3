#pragma once

#include "core/base/polygon.hpp"
#include "core/jump/game.hpp"
#include "core/sim/model/picture.hpp"

namespace hillhop::jump {

/// The pawn, lit from the upper left. The stance's `lateral` and `across` say how it is seen.
class Figurine {
public:
    /// `squash` is the share of its height that the pawn loses.
    Figurine(const PieceSettings& piece, const Stance& stance, double squash = 0);

    /// Draws the part that is at least `lowest` above the tops.
    [[nodiscard]] Picture draw(double lowest = -kInfinity) const;
    /// The point under the pawn's middle, in the plane of the box tops.
    [[nodiscard]] Vec2 footprint() const;
    /// The pawn's shadow on the horizontal plane at height `level`. It moves by `fall` for each px
    /// of height, but stays under a piece in flight, where it tells a player more.
    [[nodiscard]] Polygon shadow(double level, Vec2 fall) const;
    /// The rectangle that just holds the pawn, in the plane in which it leans.
    [[nodiscard]] Polygon block() const;
    /// The height of the pawn's lowest point above the tops.
    [[nodiscard]] double lowestHeight() const;

private:
    /// A point or a direction in the pawn's own frame.
    struct Local {
        double side = 0;
        double depth = 0;
        double up = 0;
    };
    struct Point {
        Vec2 screen;
        double height;
    };
    using Outline = std::vector<Point>;
    struct Ring {
        double up = 0;
        double radius = 0;
    };
    struct Frustum {
        Ring lower;
        Ring upper;
    };

    [[nodiscard]] Point place(Local point) const;
    [[nodiscard]] Outline arc(Ring ring, Interval angles) const;
    /// The part of a wall between two angles that is at least `lowest` above the tops.
    [[nodiscard]] Polygon wall(const Frustum& part, Interval angles, double lowest) const;
    /// A disc that faces the viewer, `shift` from the middle of the head.
    [[nodiscard]] Outline headDisc(Vec2 shift, double radius) const;
    /// Points on every rim, whose hull holds the pawn.
    [[nodiscard]] Outline rims() const;

    static void addFace(Picture& picture, Role role, const Outline& outline, double opacity,
                        double lowest);
    void drawFrustum(Picture& picture, const Frustum& part, double lowest) const;
    void drawHead(Picture& picture, double lowest) const;

    Stance stance_;
    double radius_;
    double height_;
    double scale_;  ///< screen px for each px of a sphere's radius
    Ring head_;
    std::array<Frustum, 3> parts_;  ///< from the foot up
    Local toViewer_;
    Local toLight_;
};

}  // namespace hillhop::jump
