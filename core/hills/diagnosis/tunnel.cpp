#include "core/hills/diagnosis/detectors.hpp"

namespace hillhop::hills {

std::optional<Finding> findTunnel(const Evidence& evidence, double clearance) {
    constexpr int kMostProbes = 256;
    const Trail& trail = evidence.trail;
    const double radius = evidence.radius;
    const double hair = radius / 40;
    if (trail.size() < 2) return std::nullopt;
    const Vec2 move = trail.move(0);
    const double moved = length(move);
    if (moved + hair < clearance + radius) return std::nullopt;

    // The line between two frames also cuts the ground where the ball has truly gone round it. So
    // the ball must have flown straight on, be caught in the ground, or be pushed out beyond it.
    const double swerve = 2 * evidence.mostGravity() + 8 * evidence.noise;
    const bool isStraight = distance(move, trail.move(1)) <= swerve + moved / 20;
    const auto distanceAt = [&](double along) {
        return evidence.world.ground->distanceTo(trail.at(1) + along * unitOr(move, {}),
                                                 evidence.passage);
    };
    const double atStart = distanceAt(0);
    const bool isCaught = std::min(atStart, clearance + radius) < 0.9 * radius - 4 * evidence.noise;
    const Vec2 push = move - trail.move(1);
    const bool isPushedOut = clearance <= radius / 20 + 4 * evidence.noise &&
                             dot(push, unitOr(trail.move(1), {})) > swerve &&
                             length(push) <= radius + swerve;
    // A parabola is g/8 from its chord, which may clear ground that the chord does not.
    const bool isFlat = evidence.mostGravity() / 8 < radius / 2;
    if (atStart <= hair || !(isCaught || ((isStraight || isPushedOut) && isFlat)))
        return std::nullopt;

    // Sphere tracing: a step as long as the distance to the ground cannot skip any ground.
    double along = atStart;
    for (int probe = 0; probe < kMostProbes && along <= moved; ++probe) {
        const double apart = distanceAt(along);
        if (apart <= hair) {
            if (evidence.world.ground->isAtCrossing(trail.at(1) + along / moved * move))
                return std::nullopt;
            return Finding{moved, along + apart};
        }
        along += apart;
    }
    return clearance + radius <= hair ? std::optional(Finding{moved, moved}) : std::nullopt;
}

}  // namespace hillhop::hills
