#include "core/jump/course.hpp"

#include "core/base/random.hpp"

namespace hillhop::jump {
namespace {

/// The gap between boxes that would otherwise touch.
constexpr double kBreathingRoom = 10;

}  // namespace

Course::Course(const JumpSettings& first) : direction_(first.direction) {
    centres_[0] = first.gap * axisOf(first.direction);
}

std::span<const Vec2> Course::boxes() const {
    return std::span(centres_).first(
        std::min(static_cast<std::size_t>(reached_) + 2, centres_.size()));
}

void Course::extend(const World& world) {
    const RandomTable gaps(world.course.seed, 0);
    const RandomTable turns(world.course.seed, 1);
    const std::span<const Vec2> standing = boxes();
    ++reached_;
    const auto straight = 1 + static_cast<std::int64_t>(3 * turns[lastTurn_]);
    if (reached_ - lastTurn_ >= straight) {
        direction_ = turned(direction_);
        lastTurn_ = reached_;
    }

    const Vec2 axis = axisOf(direction_);
    double gap = world.course.gaps.from + gaps[reached_] * world.course.gaps.size();
    const double touching = world.top.separationAlong(axis);
    if (gap <= touching + kTie) gap = touching + kBreathingRoom;
    // A skewed region can reach back past a turn.
    const auto touches = [&](Vec2 box) {
        return world.top.separationAlong(centres_[0] + gap * axis - box) >= 1;
    };
    while (std::ranges::any_of(standing, touches)) gap += kBreathingRoom;

    std::shift_right(centres_.begin(), centres_.end(), 1);
    centres_[0] = centres_[1] + gap * axis;
}

}  // namespace hillhop::jump
