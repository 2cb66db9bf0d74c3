#include "core/scenes/jump/drawing/charge_meter.hpp"

namespace hillhop::jump {

void drawChargeMeter(Picture& picture, const World& world, const Game& game,
                     std::optional<FrameRange> window) {
    const Leap leap = game.course.leap();
    // Behind the piece, where nothing else goes.
    const double side = axisOf(leap.direction).x > 0 ? -1 : 1;
    const double reach = std::ranges::max(world.top.corners, {}, &Vec2::x).x;
    const Vec2 foot = leap.start + Vec2(side * (std::max(reach, 2 * world.piece.radius) + 22),
                                        0.5 * world.box.height);
    const double height = std::max(150.0, 1.5 * world.piece.height);
    const auto shareAt = [&](double hold) {
        return std::clamp(hold * world.jump.rate / world.jump.max, 0.0, 1.0);
    };
    const auto bar = [&](double from, double to, double half) {
        const Vec2 low = foot + from * height * kUp;
        const Vec2 high = foot + to * height * kUp;
        const Vec2 aside(half, 0);
        return shape::Area{{low - aside, low + aside, high + aside, high - aside}};
    };
    picture.add(Role::Meter, bar(0, 1, 8));
    if (window) {
        const double from = shareAt(static_cast<double>(window->from) - 0.5);
        const double to = shareAt(static_cast<double>(window->to) + 0.5);
        picture.add(Role::MeterWindow, bar(from, to, 11));
        const double millis = static_cast<double>(window->to - window->from) * world.frameMillis;
        picture.add(Role::Region,
                    shape::Label{foot + height * kUp, Text::tr("%1 ms").arg(millis, 0)});
    }
    picture.add(Role::MeterLevel, bar(0, game.charge(world), 4));
}

}  // namespace hillhop::jump
