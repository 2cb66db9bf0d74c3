#include "core/scenes/hills/faults.hpp"

#include "core/scenes/hills/kind.hpp"

namespace hillhop::hills {

namespace {

/// The most energy that a step can add in good faith: by diving, and by the arcade rules, which
/// give speed downhill and take none for the climb itself.
double lawfulGain(const World& world, const Ball& before, const Ball& now) {
    const double climb = std::abs(now.centre.y - before.centre.y);
    if (!world.isArcade())
        return std::abs(world.gravity.when(now.held) - world.gravity.normal) * climb;
    const double gain = world.arcade.gain * (now.held ? world.arcade.diveBoost : 1);
    return world.gravity.normal * climb + (std::max(before.speed, world.speed.from) + gain) * gain;
}

/// In the arcade models it is v that carries over from contact to contact, not the velocity.
double storedEnergy(const World& world, Ball ball) {
    ball.velocity = {ball.speed, 0};
    return energyOf(ball, world);
}

}  // namespace

void findFaults(const World& world, const Ball& before, const Ball& now, double clearance,
                Frame& frame) {
    const auto add = [&](Happening what, double found, double expected) {
        frame.events.push_back(
            eventOf(what, static_cast<double>(frame.index), now.centre, found, expected));
    };
    const double radius = world.ball.radius;
    const double shift = now.wrapped - before.wrapped;
    if (shift != 0) {
        const Terrain& ground = *world.ground;
        add(Happening::Wrap, shift,
            std::abs(ground.height(now.centre.x + shift) - ground.height(now.centre.x)));
    }

    // The margins are wide, so that what is flagged is plain to the eye.
    const double moved = distance(before.centre, now.centre + Vec2(shift, 0));
    const double pace = std::max({length(before.velocity), length(now.velocity), now.speed}) +
                        world.gravity.when(now.held);
    if (moved > 1.25 * pace + std::max(2.0, radius / 4)) add(Happening::Jolt, moved, pace);
    const double gained = storedEnergy(world, now) - storedEnergy(world, before);
    const double lawful = lawfulGain(world, before, now);
    if (gained > lawful + 0.02 * square(before.speed) + world.gravity.normal * radius / 4 + 1)
        add(Happening::Surge, gained, lawful);

    const double sunk = -radius / 10;
    if (clearance >= sunk) return;
    const double earlier = frame.index == 0 ? 0 : world.clearance(before.centre);
    if (earlier >= sunk) add(Happening::Sunk, -clearance, -sunk);
    if (clearance < -radius && earlier >= -radius) {
        add(Happening::Lost, -clearance - radius, moved);
    }
}

}  // namespace hillhop::hills
