#include "core/scenes/hills/faults.hpp"

#include "core/scenes/hills/kind.hpp"

namespace hillhop::hills {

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
            ground.height(now.centre.x + shift) - ground.height(now.centre.x));
    }

    const double sunk = -radius / 10;
    if (clearance >= sunk) return;
    const double earlier = frame.index == 0 ? 0 : world.clearance(before.centre);
    if (earlier >= sunk) add(Happening::Sunk, -clearance, -sunk);
    if (clearance < -radius && earlier >= -radius) {
        add(Happening::Lost, -clearance - radius,
            distance(before.centre, now.centre + Vec2(shift, 0)));
    }
}

}  // namespace hillhop::hills
