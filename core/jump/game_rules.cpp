#include "core/jump/game_rules.hpp"

#include <algorithm>
#include <cmath>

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
        return outcome == Outcome::Landed;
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

namespace {

/// The hold to aim for. Where none lands, it is the one that comes closest.
FrameIndex aimedHold(PieceModel& spare) {
    if (const std::optional<FrameRange> window = releaseWindow(spare)) return middleOf(*window);
    const Game& game = spare.game();
    const JumpSettings& jump = spare.world().jump;
    const double apart = length(toGround(game.course.leap().target - game.stance.foot));
    return std::max<FrameIndex>(1, std::llround(std::min(apart, jump.max) / jump.rate));
}

Plan planJump(Model& model, bool held) {
    auto& spare = static_cast<PieceModel&>(model);
    const Activity activity = spare.game().activity;
    if (activity != Activity::Ready && activity != Activity::Charging) return {};
    // The press waits a moment, so that a press made too early still finds the piece standing.
    constexpr FrameIndex kPause = 10;
    const auto charged = static_cast<FrameIndex>(spare.game().heldFrames);
    const FrameIndex release = (held ? -charged : kPause) + aimedHold(spare);
    if (held) return {{std::max<FrameIndex>(0, release)}, std::max<FrameIndex>(0, release) + 1};
    return {{kPause, release}, release + 1};
}

/// The chance that a release which is aimed at the middle of the window falls inside it.
double chanceOfLanding(FrameRange window, bool isOpenEnded, double errorFrames) {
    const auto below = [&](double hold) {
        return std::erfc((static_cast<double>(middleOf(window)) - hold) /
                         (errorFrames * std::numbers::sqrt2)) /
               2;
    };
    // No hold is shorter than a frame.
    return (isOpenEnded ? 1 : below(static_cast<double>(window.to) + 0.5)) -
           (window.from > 1 ? below(static_cast<double>(window.from) - 0.5) : 0);
}

SkillReport measureSkill(const Trials& trials) {
    const std::unique_ptr<Model> start = trials.start();
    auto& spare = static_cast<PieceModel&>(*start);
    const World& world = spare.world();
    const double score = meanOf(trials.results(PilotKind::Human, "score"));
    const std::optional<FrameRange> window = releaseWindow(spare);
    if (!window) return {{0, 0, score}};
    // Holding on at full charge jumps no further, so no release is too late.
    const bool isOpenEnded = static_cast<double>(window->to) * world.jump.rate >= world.jump.max;
    return {{static_cast<double>(window->to - window->from) * world.frameMillis,
             chanceOfLanding(*window, isOpenEnded, trials.human.errorMillis / world.frameMillis),
             score}};
}

}  // namespace

GameRules gameRules() {
    return {.handOver = [](Values& values) { values.set(values.address("jump.distance"), 0); },
            .plan = planJump,
            .skillFields = {Column::titled("window_ms", Text::tr("Release window"), Unit::Millis),
                            Column::titled("chance", Text::tr("A human's chance")),
                            Column::titled("mean_score", Text::tr("A human's mean score"))},
            .skillHelp = Text::tr("The window runs from the shortest hold that lands the first "
                                  "jump to the longest. A game ends at the first miss."),
            .measureSkill = measureSkill};
}

}  // namespace hillhop::jump
