#pragma once

#include "core/model/picture.hpp"
#include "core/scenes/jump/game.hpp"

namespace hillhop::jump {

/// The look of the piece. A cylinder is the solid whose section is a rectangle.
enum class PieceShape { Pawn, Cylinder };

/// The piece as convex solids.
class Figurine {
public:
    /// `squash` is the share of its height that it loses.
    Figurine(const World& world, PieceShape shape, const Stance& stance, double squash);

    /// Draws the part that is at least `lowest` above the tops.
    [[nodiscard]] Picture draw(double lowest = -kInfinity) const;
    /// The point of the tops' plane that is level with its middle.
    [[nodiscard]] Vec2 footprint() const;

private:
    struct Point {
        Vec2 screen;
        double height;
    };
    using Ring = std::vector<Point>;
    /// The hull of two rings.
    struct Solid {
        Role role;
        Ring lower;
        Ring upper;
    };

    /// `side` and `up` are in the piece's own frame, and `depth` is across it.
    [[nodiscard]] Point place(double side, double up, double depth) const;
    /// A level circle of the piece, at shares of its height and of its radius.
    [[nodiscard]] Ring ring(double level, double girth) const;
    [[nodiscard]] Ring ball(double level, double radius) const;

    Stance stance_;
    double radius_;
    double height_;
    std::vector<Solid> solids_;
};

}  // namespace hillhop::jump
