#include "core/scenes/hills/game_rules.hpp"

#include "core/scenes/hills/beam_search.hpp"

namespace hillhop::hills {

namespace {

Cells measureSkill(const Trials& trials) {
    const double start = trials.start()->pose().at.x;
    const auto travelled = [start](const Model& model) {
        return static_cast<const BallModel&>(model).world().travel() *
               (model.pose().unwrapped().x - start);
    };
    Cells cells;
    using enum PilotKind;
    for (const PilotKind kind : {Never, Always, Random, Human, Best})
        cells.emplace_back(trials.mean(kind, travelled));
    const double naive = std::max({*cells[0], *cells[1], *cells[2]});
    cells.push_back(naive > 0 ? Cell(*cells.back() / naive) : std::nullopt);
    return cells;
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
