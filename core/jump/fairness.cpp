#include "core/jump/fairness.hpp"

#include <algorithm>
#include <cmath>

#include "core/params/wording.hpp"

namespace hillhop::jump {
namespace {

/// Beyond this many holds only some are tried, and the ends are then found by halving.
constexpr FrameIndex kMostTries = 32;

double distanceToCentre(const PieceModel& model) {
    return length(toGround(model.nextLeap().target.centre - model.game().stance.foot));
}

/// The holds that bring the piece's foot anywhere near the target.
FrameRange holdsInReach(const PieceModel& model) {
    const World& world = model.world();
    const Box target = model.nextLeap().target;
    const double apart = distanceToCentre(model);
    double margin = 0;
    for (const Vec2 corner : target.top.corners)
        margin = std::max(margin, length(toGround(corner)));
    margin += world.piece.radius;
    const auto holdFor = [&](double reach) {
        const double frames = std::ceil(std::min(reach, world.jump.max) / world.jump.rate);
        return static_cast<FrameIndex>(std::max(1.0, frames));
    };
    return {holdFor(apart - margin), holdFor(apart + margin)};
}

/// The chance that a release which is aimed at the middle of the window falls inside it.
double chanceOfLanding(FrameRange window, bool isOpenEnded, double errorFrames) {
    const auto below = [&](double hold) {
        return std::erfc((static_cast<double>(middleHoldOf(window)) - hold) /
                         (errorFrames * std::numbers::sqrt2)) /
               2;
    };
    // No hold is shorter than a frame.
    return (isOpenEnded ? 1 : below(static_cast<double>(window.to) + 0.5)) -
           (window.from > 1 ? below(static_cast<double>(window.from) - 0.5) : 0);
}

bool lands(PieceModel& spare, double hold) {
    const ModelState standing = spare.save();
    const Vec2 point = spare.game().landingAfter(spare.world(), hold);
    const Outcome outcome = spare.playLanding(point, spare.game().stance.foot).outcome.value();
    spare.restore(standing);
    return outcome == Outcome::Landed;
}

bool landsAfter(PieceModel& spare, FrameIndex hold) {
    return lands(spare, static_cast<double>(hold));
}

}  // namespace

FrameIndex holdToCentre(const PieceModel& model) {
    const JumpSettings& jump = model.world().jump;
    return std::max<FrameIndex>(
        1, std::llround(std::min(distanceToCentre(model), jump.max) / jump.rate));
}

std::optional<FrameRange> releaseWindow(PieceModel& spare) {
    const auto lastLanding = [&](FrameIndex good, FrameIndex bad) {
        while (std::abs(bad - good) > 1) {
            const FrameIndex middle = (good + bad) / 2;
            (landsAfter(spare, middle) ? good : bad) = middle;
        }
        return good;
    };

    const FrameRange reach = holdsInReach(spare);
    const FrameIndex stride = 1 + (reach.to - reach.from) / kMostTries;
    std::optional<FrameRange> window;
    for (FrameIndex next = reach.from; next < reach.to + stride; next += stride) {
        const FrameIndex hold = std::min(next, reach.to);
        if (landsAfter(spare, hold)) window = {window ? window->from : hold, hold};
    }
    // A small box can lie between two tries.
    if (const FrameIndex hold = holdToCentre(spare); !window && landsAfter(spare, hold))
        window = {hold, hold};
    if (!window) return window;
    return FrameRange{lastLanding(window->from, std::max(window->from - stride, reach.from - 1)),
                      lastLanding(window->to, std::min(window->to + stride, reach.to + 1))};
}

double millisOf(PieceModel& spare, FrameRange window) {
    const auto edgeBeyond = [&](FrameIndex hold, double sense) {
        auto good = static_cast<double>(hold);
        for (int halvings = 1; halvings <= 7; ++halvings) {
            const double further = good + std::ldexp(sense, -halvings);
            if (lands(spare, further)) good = further;
        }
        return good;
    };
    const World& world = spare.world();
    const double longest = std::min(edgeBeyond(window.to, 1), world.jump.max / world.jump.rate);
    return std::round(std::max(0.0, longest - edgeBeyond(window.from, -1)) * world.frameMillis);
}

bool isInReach(PieceModel& spare) {
    return landsAfter(spare, holdToCentre(spare)) || releaseWindow(spare);
}

std::vector<JumpOdds> oddsOfJumps(PieceModel& spare, double errorMillis) {
    const World& world = spare.world();
    std::vector<JumpOdds> jumps;
    for (; std::ssize(jumps) < kJumpsAhead; spare.skipBox()) {
        JumpOdds& odds =
            jumps.emplace_back(JumpOdds{.gap = std::round(1e9 * spare.nextLeap().gap()) / 1e9});
        const std::optional<FrameRange> window = releaseWindow(spare);
        if (!window) continue;
        // Holding on at full charge jumps no further, so no release is too late.
        const bool isOpenEnded =
            static_cast<double>(window->to) * world.jump.rate >= world.jump.max;
        odds.isInReach = true;
        odds.windowMillis = millisOf(spare, *window);
        odds.chance = chanceOfLanding(*window, isOpenEnded, errorMillis / world.frameMillis);
    }
    return jumps;
}

Text whyImpossible(std::int64_t number, double gap, const Values& values) {
    const double longest = values.number(values.address("jump.max"));
    const Text words =
        gap > longest ? Text::tr("no hold lands jump %1: its gap is %2, and the longest jump is %3")
                      : Text::tr(
                            "no hold lands jump %1, whose gap is %2: one frame of charge is too "
                            "far for its box, or the piece cannot stand there");
    return words.arg(static_cast<double>(number))
        .arg(quantity(gap, Unit::Pixels, 0))
        .arg(quantity(longest, Unit::Pixels));
}

}  // namespace hillhop::jump
