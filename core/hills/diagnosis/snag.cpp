#include "core/hills/diagnosis/detectors.hpp"

namespace hillhop::hills {
namespace {

/// The share of its speed that a ball must lose for a snag.
constexpr double kSnagShare = 0.2;
/// In rad. Ground that turns by more within the moves that are compared is not smooth.
constexpr double kSmoothTurning = 0.7;
/// A log's friction may be missing from the scene, so assume at least this coefficient.
constexpr double kLeastGrip = 0.25;

/// Compares a move with the one two before it, since a stop within a frame is spread over two.
std::optional<Finding> lossAt(const Evidence& evidence, int ago) {
    const Trail& trail = evidence.trail;
    if (trail.size() < ago + 2) return std::nullopt;
    const Vec2 before = trail.move(ago + 2);
    const auto speedsAlong = [&](Vec2 way) {
        const double last = dot(before, way);
        const double earlier = dot(trail.move(ago + 3), way);
        // A ball that was slowing already may go on doing so.
        return Finding{dot(trail.move(ago), way),
                       std::min(last, earlier) - 2 * std::max(0.0, earlier - last)};
    };
    const auto excessOf = [&](const Finding& speeds) {
        return (1 - kSnagShare) * speeds.expected - std::max(0.0, speeds.found) -
               evidence.radius / 50 - 8 * evidence.noise;
    };
    if (excessOf(speedsAlong(unitOr(before, {}))) <= 0) return std::nullopt;

    const double gap = evidence.radius / 10 + 4 * evidence.noise;
    const Vec2 start = trail.at(ago + 2);
    const std::optional<Evidence::Beside> ground = evidence.groundBeside(start, gap);
    if (!ground || !evidence.groundBeside(trail.at(ago + 3), gap)) return std::nullopt;
    const Vec2 way =
        std::copysign(1.0, cross(ground->normal, before)) * quarterTurn(ground->normal);
    const Finding speeds = speedsAlong(way);
    // A ball that jitters in place also loses speed, so require some net travel first.
    const double travelled =
        std::max(dot(start - trail.at(ago + 6), way), dot(start - trail.at(ago + 10), way));
    if (excessOf(speeds) <= 0 || travelled < 3 * speeds.expected) return std::nullopt;

    // A ball that rattles between two walls has met more than the ground that is followed here.
    for (const int at : {ago, ago + 1, ago + 3}) {
        const auto other = evidence.groundBeside(trail.at(at), evidence.radius);
        if (other && dot(other->normal, ground->normal) < std::cos(kSmoothTurning))
            return std::nullopt;
    }

    const double gravity = evidence.mostGravity();
    const double speed = length(before);
    const double reach = 2 * (speed + gravity) + evidence.radius / 8 + 4 * evidence.noise;
    const double turning =
        evidence.turningAlong(start - before, (speed + reach) * way, kSmoothTurning);
    if (turning > kSmoothTurning) return std::nullopt;

    const Physics& physics = evidence.physics();
    const double friction = physics.material.friction;
    const double touch = std::max(1.0, physics.material.restitution) *
                         std::sqrt(square(dot(before, ground->normal)) +
                                   2 * gravity * std::max(0.0, ground->clearance));
    const double climb = std::max(0.0, -way.y);
    const double byGravity = 2 * (evidence.gravityStep() * std::max(0.0, way.y) +
                                  gravity * (climb + friction + turning));
    const double byGround =
        2 * std::max(friction, kLeastGrip) * (touch + speed * turning) + speed * square(turning);
    const double byAir = 3 * physics.air.rateAt(speed) * speed;
    return excessOf(speeds) > byGravity + byGround + byAir ? std::optional(speeds) : std::nullopt;
}

}  // namespace

std::optional<Finding> findSnag(const Evidence& evidence) {
    const std::optional<Finding> loss = lossAt(evidence, 0);
    return loss && !lossAt(evidence, 1) && !lossAt(evidence, 2) ? loss : std::nullopt;
}

}  // namespace hillhop::hills
