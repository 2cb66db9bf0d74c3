#pragma once

#include <memory>

#include "core/ground/heights/terrain.hpp"
#include "core/ground/query.hpp"
#include "core/hills/ball.hpp"
#include "core/hills/physical/physics.hpp"
#include "core/hills/settings.hpp"
#include "core/sim/model/model.hpp"

namespace hillhop {
class ZoneMap;
}

namespace hillhop::hills {

/// How a ball goes along with ground that an edit moves.
struct ContactShift {
    Vec2 centre{};
    double turn = 0;     ///< of the ground under the ball, in rad clockwise
    double inwards = 0;  ///< 1 if a further turn points its velocity into the ground, or else −1
};

/// The settings and the ground made from them. An edit makes a new world.
struct World : Setup, Settings {
    explicit World(Values given);

    [[nodiscard]] bool hasGroundOf(const Setup& other) const override;

    /// 1 if the ball starts to the right, and −1 if to the left.
    [[nodiscard]] double travel() const { return ball.velocity.x < 0 ? -1 : 1; }
    [[nodiscard]] double overallSlope() const {
        return terrain.kind == TerrainKind::Waves || terrain.kind == TerrainKind::Hills
                   ? terrain.slope
                   : 0;
    }
    /// The ground as it is met by a ball with this passage.
    [[nodiscard]] GroundQuery query(const Passage& passage = {}) const {
        return {*ground, ball.radius, passage};
    }
    /// The same for the arcade models, whose mirrored runs agree bit for bit.
    [[nodiscard]] GroundQuery arcadeQuery() const {
        return GroundQuery::travelling(*ground, ball.radius, travel());
    }
    /// The distance from the rim of `moved` to the true curve; negative when sunk.
    [[nodiscard]] double clearance(const Ball& moved) const {
        return query(moved.passage).clearance(moved.centre);
    }
    /// The start, lifted if it is buried.
    [[nodiscard]] Vec2 liftedStart() const;
    /// The centre of `moved`, lifted if this world buries it deeper than `before` did.
    [[nodiscard]] Vec2 unburied(const Ball& moved, const World& before) const;

    /// Where the ball `moved` keeps the clearance that it had in `former`. Empty over a gap.
    [[nodiscard]] std::optional<ContactShift> contactShiftFrom(const World& former,
                                                               const Ball& moved) const;

    /// The largest of each value among these surfaces, where null is the scene's own material.
    [[nodiscard]] Material mostOf(std::span<const Surface* const> met) const;

    /// The ground as a height field. Throws an InputError for paths.
    [[nodiscard]] const Terrain& heights() const;

    Physics physics;
    std::shared_ptr<const Ground> ground;
    std::shared_ptr<const ZoneMap> zoneMap;  ///< null if there are no zones
};

}  // namespace hillhop::hills
