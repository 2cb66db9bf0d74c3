#include "core/scenes/hills/faults.hpp"

#include "core/scenes/hills/events.hpp"

namespace hillhop::hills {

namespace {

/// In the arcade models it is v that carries over from contact to contact, not the velocity.
double storedEnergy(const World& world, Ball ball) {
    ball.velocity = {ball.speed, 0};
    return ball.energy(world.gravity.normal);
}

}  // namespace

void findFaults(const BallModel& model, const Ball& now, double clearance, Frame& frame) {
    const World& world = model.world();
    const Ball before = model.ballBefore();
    const auto add = [&](const EventType& type, double found, double expected) {
        frame.events.push_back(
            {static_cast<double>(frame.index), &type, now.centre, found, expected});
    };
    const double radius = world.ball.radius;
    const double shift = now.wrapped - before.wrapped;

    // The margins are wide, so that what is flagged is plain to the eye.
    const double moved = distance(before.centre, now.centre + Vec2(shift, 0));
    const double pace = std::max({length(before.velocity), length(now.velocity), now.speed}) +
                        world.gravity.when(now.held);
    if (moved > joltingMove(pace, radius)) add(kJolt, moved, pace);
    const double gained = storedEnergy(world, now) - storedEnergy(world, before);
    const double lawful = model.lawfulGain(before, now);
    if (gained > lawful + 0.02 * square(before.speed) + world.gravity.normal * radius / 4 + 1)
        add(kSurge, gained, lawful);

    const double sunk = -radius / 10;
    if (clearance >= sunk) return;
    const double earlier = frame.index == 0 ? 0 : world.clearance(before.centre, before.passage);
    if (earlier >= sunk) add(kSunk, -clearance, -sunk);
    if (clearance < -radius && earlier >= -radius) {
        add(kLost, -clearance - radius, moved);
    }
}

}  // namespace hillhop::hills
