#pragma once

#include "core/model/picture.hpp"
#include "core/scenes/jump/game.hpp"

namespace hillhop::jump {

/// The piece as convex solids. In `rigid` it is the cylinder whose section Box2D simulates.
class Figurine {
public:
    /// `squash` is the share of its height that it loses.
    Figurine(const World& world, const Stance& stance, double squash);

    /// Only what is at least `lowest` above the tops.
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
    /// Shares of its height and of its radius.
    [[nodiscard]] Ring ring(double level, double girth) const;
    [[nodiscard]] Ring ball(double level, double radius) const;

    Stance stance_;
    double radius_;
    double height_;
    std::vector<Solid> solids_;
};

}  // namespace hillhop::jump
