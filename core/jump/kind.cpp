#include "core/jump/kind.hpp"

#include "core/jump/columns.hpp"
#include "core/jump/drawing/overlays.hpp"
#include "core/jump/events.hpp"
#include "core/jump/game_rules.hpp"
#include "core/jump/models/list.hpp"

namespace hillhop::jump {
namespace {

std::vector<const EventType*> events() {
    std::vector types{&kTakeoff, &kTouchdown};
    for (const EventType& outcome : kOutcomeEvents) types.push_back(&outcome);
    return types;
}

ParamId regionOf(const Values& values) {
    return values.address("box.region").param;
}

ParamId listOf(const Values& values) {
    return values.address("course.boxes").param;
}

std::vector<Tool> tools() {
    return {{.beside = "box.region",
             .label = Text::tr("Shape the corners"),
             .offered = [](const Values& values) { return values.rows(regionOf(values)).empty(); },
             .apply =
                 [](Values& values, const Rect& /*view*/) {
                     values.setRows(regionOf(values), World(values).cornerRows());
                 }},
            {.beside = "box.region",
             .label = Text::tr("Back to length and width"),
             .offered = [](const Values& values) { return !values.rows(regionOf(values)).empty(); },
             .apply = [](Values& values,
                         const Rect& /*view*/) { values.setRows(regionOf(values), Rows(2, {})); }},
            {.beside = "course.boxes",
             .label = Text::tr("Generate all boxes again"),
             .offered = [](const Values& values) { return !values.rows(listOf(values)).empty(); },
             .apply =
                 [](Values& values, const Rect& /*view*/) {
                     values.setRows(listOf(values), CourseSettings().boxes);
                 }}};
}

}  // namespace

SceneKind makeKind() {
    const SceneKind kind{
        .key = "jump",
        .title = Text::tr("Jump"),
        .buttonHint = Text::tr("Hold ↓ or the mouse button to charge"),
        .columns = columnsOf(gameColumns()),
        .summary = summaryFields(),
        .events = events(),
        .hiddenAtFirst = {&kTrail, &kPathAhead, &kCourseOverlay},
        .tools = tools(),
        .plotted = {"height", "angle", "score"},
        .changesApply = Timing::FromStart,
        .describe = describeAll<Settings>,
        .prepare = [](Values values) -> SharedSetup {
            return std::make_shared<const World>(std::move(values));
        },
        .check = [](const Values& values,
                    Timing /*timing*/) { check(settingsFrom<Settings>(values)); },
        .startTally = startTally,
        .game = gameRules(),
    };
    return kind.withModels(builtInModels());
}

}  // namespace hillhop::jump
