#include "core/jump/game_rules.hpp"

#include <algorithm>

#include "core/jump/fairness.hpp"

namespace hillhop::jump {
namespace {

/// The hold to aim for. Where none lands, it is the one that comes closest.
FrameIndex aimedHold(PieceModel& spare) {
    const std::optional<FrameRange> window = releaseWindow(spare);
    return window ? middleHoldOf(*window) : holdToCentre(spare);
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

SkillReport measureSkill(const Trials& trials) {
    const std::unique_ptr<Model> start = trials.start();
    auto& spare = static_cast<PieceModel&>(*start);
    const FrameRange firstWindow = releaseWindow(spare).value_or(FrameRange());
    SkillReport report{.jumps = oddsOfJumps(spare, trials.human.errorMillis)};
    double stillGoing = 1;
    double expectedScore = 0;
    for (JumpOdds& odds : report.jumps) {
        odds.stillGoing = stillGoing *= odds.chance;
        expectedScore += stillGoing;
    }
    Cell impossible;
    const auto first = std::ranges::find(report.jumps, false, &JumpOdds::isInReach);
    if (first != report.jumps.end()) {
        const std::int64_t number = first - report.jumps.begin() + 1;
        impossible = number;
        report.notes.push_back(whyImpossible(number, first->gap, spare.world().values));
    }
    report.cells = {
        static_cast<double>(firstWindow.to - firstWindow.from) * spare.world().frameMillis,
        report.jumps.front().chance, meanOf(trials.results(PilotKind::Human, "score")),
        expectedScore, impossible};
    return report;
}

}  // namespace

GameRules gameRules() {
    return {
        .handOver = [](Values& values) { values.set(values.address("jump.distance"), 0); },
        .plan = planJump,
        .skillFields = {Column::titled("window_ms", Text::tr("Release window"), Unit::Millis),
                        Column::titled("chance", Text::tr("A human's chance")),
                        Column::titled("mean_score", Text::tr("A human's mean score")),
                        Column::titled("expected_score", Text::tr("Expected score, of 30")),
                        Column::titled("impossible", Text::tr("First impossible jump"))},
        .skillHelp = Text::tr("A jump's window runs from the shortest hold that lands it to the "
                              "longest. A game ends at the first miss."),
        .measureSkill = measureSkill};
}

}  // namespace hillhop::jump
