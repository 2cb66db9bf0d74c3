#include "core/scenes/jump/release_window.hpp"

#include <algorithm>

namespace hillhop::jump {

namespace {

/// Beyond this many holds only some are tried, and the ends are then found by halving.
constexpr FrameIndex kMostTries = 32;

/// The holds that bring the piece's foot anywhere near the target.
FrameRange holdsInReach(const World& world, const Game& game) {
    const double apart = length(toGround(game.course.leap().target - game.stance.foot));
    double margin = 0;
    for (const Vec2 corner : world.top.corners) margin = std::max(margin, length(toGround(corner)));
    margin += world.piece.radius;
    const auto holdFor = [&](double reach) {
        const double frames = std::ceil(std::min(reach, world.jump.max) / world.jump.rate);
        return static_cast<FrameIndex>(std::max(1.0, frames));
    };
    return {holdFor(apart - margin), holdFor(apart + margin)};
}

}  // namespace

std::optional<FrameRange> releaseWindow(PieceModel& spare) {
    const ModelState standing = spare.save();
    const auto lands = [&](FrameIndex hold) {
        const Vec2 point = spare.game().landingAfter(spare.world(), static_cast<double>(hold));
        const Outcome outcome = spare.playLanding(point, spare.game().stance.foot).outcome.value();
        spare.restore(standing);
        return outcome == Outcome::Drop;
    };
    const auto lastLanding = [&](FrameIndex good, FrameIndex bad) {
        while (std::abs(bad - good) > 1) {
            const FrameIndex middle = (good + bad) / 2;
            (lands(middle) ? good : bad) = middle;
        }
        return good;
    };

    const FrameRange reach = holdsInReach(spare.world(), spare.game());
    const FrameIndex stride = 1 + (reach.to - reach.from) / kMostTries;
    std::optional<FrameRange> window;
    for (FrameIndex next = reach.from; next < reach.to + stride; next += stride) {
        const FrameIndex hold = std::min(next, reach.to);
        if (lands(hold)) window = {window ? window->from : hold, hold};
    }
    if (!window) return window;
    return FrameRange{lastLanding(window->from, std::max(window->from - stride, reach.from - 1)),
                      lastLanding(window->to, std::min(window->to + stride, reach.to + 1))};
}

}  // namespace hillhop::jump
