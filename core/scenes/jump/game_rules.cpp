#include "core/scenes/jump/game_rules.hpp"

#include <cmath>

#include "core/scenes/jump/release_window.hpp"

namespace hillhop::jump {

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
    // The press waits a moment, so that an early one still finds the piece standing.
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

Findings measureSkill(const Trials& trials) {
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
