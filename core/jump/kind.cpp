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

/// Aims the first jump at the middle of the distances that `judge` gives this outcome.
void aimAt(Outcome wanted, Values& values) {
    constexpr int kSteps = 2000;
    const auto set = [&](std::string_view key, double value) {
        values.set(values.address(key), value);
    };
    set("jump.offset", 0);
    for (const Direction direction :
         {World(values).jump.direction, Direction::Right, Direction::Left}) {
        set("jump.direction", static_cast<double>(direction));
        const World world(values);
        const Leap leap = Course(world.jump).leap(world);
        const Vec2 size = leap.target.top.size();
        const double furthest =
            leap.gap() + std::max(size.x, size.y) / 2 + 2.5 * world.piece.radius;
        std::vector<double> distances;
        for (int step = 1; step <= kSteps; ++step) {
            const double distance = furthest * step / kSteps;
            const Vec2 foot = leap.start.centre + distance * axisOf(direction);
            if (leap.isNearerTarget(foot) &&
                judge(leap, world.piece.radius, foot).outcome == wanted)
                distances.push_back(distance);
        }
        if (distances.empty()) continue;
        set("jump.distance", std::round(10 * distances[distances.size() / 2]) / 10);
        return;
    }
    throw InputError(
        Text::tr("no jump ends so with these boxes; widen the gap, or make the piece smaller"));
}

std::vector<Tool> landingTools() {
    std::vector<Tool> tools;
    for (std::size_t i = 0; i < kOutcomeNames.size(); ++i) {
        const Outcome outcome{i};
        if (outcome == Outcome::Stay) continue;
        tools.push_back(
            {.beside = "jump.direction",
             .label = labelOf(outcome),
             .offered = [](const Values& /*values*/) { return true; },
             .apply = [outcome](Values& values, const Rect& /*view*/) { aimAt(outcome, values); },
             .menu = Text::tr("Show a Landing")});
    }
    return tools;
}

std::vector<Tool> tools() {
    std::vector<Tool> all{
        {.beside = "box.region",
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
    std::ranges::copy(landingTools(), std::back_inserter(all));
    return all;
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
