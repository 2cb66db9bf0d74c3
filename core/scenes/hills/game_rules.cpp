#include "core/scenes/hills/game_rules.hpp"

#include "core/scenes/hills/beam_search.hpp"

namespace hillhop::hills {

namespace {

/// In px. A pilot that makes under a radius in 100 frames, and under 20 in all, gets nowhere: its
/// distance is only where a swing or a fall happened to leave it.
double leastHeadway(const World& world, FrameIndex frames) {
    return world.ball.radius * std::min(static_cast<double>(frames) / 100, 20.0);
}

Findings measureSkill(const Trials& trials) {
    const std::unique_ptr<Model> start = trials.start();
    const World& world = static_cast<const BallModel&>(*start).world();
    Findings skill;
    // The search comes first, so that it wins a tie.
    using enum PilotKind;
    skill.cells.resize(pilotOptions().size());
    std::pair furthest(-kInfinity, Best);
    for (const PilotKind kind : {Best, Never, Always, Random, Human}) {
        std::vector<double> distances = trials.results(kind, "distance");
        for (double& distance : distances) {
            distance *= world.travel();
            if (distance > furthest.first) furthest = {distance, kind};
        }
        skill.cells[static_cast<std::size_t>(kind)] = meanOf(distances);
    }
    skill.cells.back() = furthest.first;
    if (furthest.second != Best) {
        skill.notes.push_back(
            Text::tr("best is a run of the pilot \"%1\", which went further than the search")
                .arg(pilotOptions()[static_cast<std::size_t>(furthest.second)].key));
    }
    const double naive = std::max({*skill.cells[0], *skill.cells[1], *skill.cells[2]});
    const bool hasRatio = naive > leastHeadway(world, trials.frames);
    skill.cells.push_back(hasRatio ? Cell(furthest.first / naive) : std::nullopt);
    if (!hasRatio)
        skill.notes.push_back(Text::tr(
            "skill is empty: the first three pilots get nowhere, so a ratio would mean nothing"));
    return skill;
}

}  // namespace

GameRules gameRules() {
    std::vector<Column> fields;
    for (const Option& pilot : pilotOptions())
        fields.push_back(
            Column::titled(pilot.key, Text::tr("Distance: %1").arg(pilot.label), Unit::Pixels));
    fields.push_back(Column::titled("skill", Text::tr("How much skill pays")));
    return {.plan = [](Model& spare,
                       bool held) { return searchAhead(static_cast<BallModel&>(spare), held); },
            .skillFields = std::move(fields),
            .skillHelp = Text::tr("Skill is the best pilot's distance over the greatest of the "
                                  "first three. Near 1, timing makes no difference."),
            .measureSkill = measureSkill};
}

}  // namespace hillhop::hills
