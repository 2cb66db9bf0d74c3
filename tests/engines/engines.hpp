#pragma once

#include <vector>

#include "core/base/vec.hpp"

// Two small games, written as their authors might write them, each on its own engine and with none
// of Hillhop's physics. All is in pixels and frames, with y downwards.
namespace hillhop::test {

struct Level {
    /// Convex and static, each with its own outline.
    std::vector<std::vector<Vec2>> blocks;
    std::vector<Vec2> chain{};  ///< from left to right, solid from above
    double radius = 25;
    bool isSquare = false;  ///< the body is the square around the ball, as a player's often is
    Vec2 start{};
    Vec2 velocity{};
    double gravity = 0.5;
    double restitution = 0;
    double friction = 0;
    bool turns = false;
    double damping = 0;              ///< for each frame
    double rate = 60;                ///< frames a second
    double metre = 50;               ///< Box2D's, which moves a body at most two of them in a step
    double cap = kInfinity;          ///< the game's own, in Chipmunk
    bool bouncesAtAnySpeed = false;  ///< Box2D's own setting spares slow impacts
    bool sweeps = true;              ///< Chipmunk never does
    double slop = 0.1;               ///< the overlap that Chipmunk leaves alone
    double correction = 0.1;         ///< the share of the rest that it undoes in a frame
};

/// What the engine itself says of a frame.
struct EngineFrame {
    Vec2 centre{};
    Vec2 velocity{};
    std::vector<Vec2> pushes{};  ///< the normals of the contacts that had an impulse
    double spin = 0;             ///< rad/frame
};

/// Frames 0 to `last`.
std::vector<EngineFrame> playInBox2d(const Level& level, int last);
std::vector<EngineFrame> playInChipmunk(const Level& level, int last);

}  // namespace hillhop::test
