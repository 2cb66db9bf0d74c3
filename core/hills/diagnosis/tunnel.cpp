#include "core/hills/diagnosis/detectors.hpp"

namespace hillhop::hills {

std::optional<Finding> findTunnel(const Evidence& evidence, double clearance) {
    const Trail& trail = evidence.trail;
    const double radius = evidence.radius;
    const double hair = radius / 40;
    if (trail.size() < 2) return std::nullopt;
    const Vec2 move = trail.move(0);
    const double moved = length(move);
    if (moved + hair < clearance + radius) return std::nullopt;

    // The line between two frames also cuts the ground where the ball has truly gone round it. So
    // the ball must have flown straight on, be caught in the ground, or be pushed out beyond it.
    const double swerve = 2 * evidence.mostGravity() + 8 * evidence.noise.deviation;
    const bool isStraight = distance(move, trail.move(1)) <= swerve + moved / 20;
    const double atStart = evidence.ground.distanceTo(trail.at(1));
    const bool isCaught =
        std::min(atStart, clearance + radius) < 0.9 * radius - 4 * evidence.noise.deviation;
    const Vec2 push = move - trail.move(1);
    const bool isPushedOut = clearance <= radius / 20 + 4 * evidence.noise.deviation &&
                             dot(push, unitOr(trail.move(1), {})) > swerve &&
                             length(push) <= radius + swerve;
    // A parabola is g/8 from its chord, which may clear ground that the chord does not.
    const bool isFlat = evidence.mostGravity() / 8 < radius / 2;
    if (atStart <= hair || !(isCaught || ((isStraight || isPushedOut) && isFlat)))
        return std::nullopt;

    if (const auto stop = evidence.ground.sweep(trail.at(1), move, hair)) {
        if (evidence.world.ground->isAtCrossing(trail.at(1) + stop->moved / moved * move))
            return std::nullopt;
        return Finding{moved, stop->moved + stop->apart};
    }
    return clearance + radius <= hair ? std::optional(Finding{moved, moved}) : std::nullopt;
}

}  // namespace hillhop::hills
