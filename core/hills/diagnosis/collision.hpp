#pragma once

#include <optional>
#include <vector>

#include "core/base/recording/arc.hpp"
#include "core/base/recording/regression.hpp"
#include "core/hills/world.hpp"

// What a path shows of its contacts with the ground. Both the faults and the values that are worked
// out from a log come from these measurements.
namespace hillhop::hills {

/// A stretch of ground that the ball may have touched.
struct Patch {
    Vec2 normal{};
    double spread = 0;  ///< in rad: how far any of its normals is from `normal`
    std::vector<const Surface*> surfaces{};  ///< null stands for the scene's own material

    [[nodiscard]] Vec2 tangent() const { return quarterTurn(normal); }
};

/// A sudden change of velocity, between two arcs whose time 0 is the frame of the kink.
struct Collision {
    struct Side {
        Arc arc;
        bool isFlight = false;
        std::optional<double> touch{};  ///< the time at which the arc meets the ground
        double normalSpeed = 0;         ///< towards the ground coming in, and away going out
        double tangentSpeed = 0;
    };

    Side in;
    Side out;
    std::optional<Patch> ground{};  ///< if it is so plain that one normal describes it

    /// In px/frame: what the noise could add to a difference between the two velocities.
    [[nodiscard]] double noise() const { return 4 * std::hypot(in.arc.error, out.arc.error); }
    [[nodiscard]] double speed() const {
        return std::max(length(in.arc.velocity), length(out.arc.velocity));
    }
    /// In px/frame: what the noise and the shape of the ground could add to the rebound.
    double reboundDoubt = 0;
};

/// A ball's path beside its ground.
class PathOnGround {
public:
    PathOnGround(const World& world, Positions positions)
        : world(world), path(std::move(positions)), ground(world.query()) {}

    /// The clearance up to which the ball counts as touching. Engines keep a thin skin.
    [[nodiscard]] double skin() const { return world.ball.radius / 16 + 3 * path.noise.deviation; }
    /// The ground that the rim is within `skin` of.
    [[nodiscard]] std::optional<GroundContact> contactAt(std::int64_t frame) const {
        return ground.contact(path.at(frame), skin());
    }

    /// The ground under a centre that goes from `from` to `to`, and `margin` beyond. Nothing if it
    /// has a corner, or is too long to follow.
    [[nodiscard]] std::optional<Patch> patchUnder(Vec2 from, Vec2 to, double margin) const;
    /// Nothing unless there is a kink at `frame`, with enough frames on both sides.
    [[nodiscard]] std::optional<Collision> collisionAt(std::int64_t frame) const;

    const World& world;
    Positions path;
    GroundQuery ground;

private:
    [[nodiscard]] Collision::Side sideOf(std::int64_t kink, int way) const;
    [[nodiscard]] std::optional<double> touchOf(const Arc& arc, int way) const;
    void resolve(Collision& collision) const;
};

}  // namespace hillhop::hills
