#include "core/hills/kind.hpp"

#include "core/hills/ball_model.hpp"
#include "core/hills/columns.hpp"
#include "core/hills/events.hpp"
#include "core/hills/ground_table.hpp"
#include "core/hills/models/list.hpp"
#include "core/hills/physical/contact_view.hpp"
#include "core/hills/play/game_rules.hpp"
#include "core/hills/play/spectator.hpp"
#include "core/hills/remarks.hpp"
#include "core/hills/tally.hpp"
#include "core/hills/world.hpp"
#include "core/params/binder.hpp"

namespace hillhop::hills {

namespace {

std::vector<Tool> tools() {
    return {{.beside = "terrain.kind",
             .label = Text::tr("Edit this ground as points"),
             .offered =
                 [](const Values& values) {
                     const TerrainKind kind = settingsFrom<Settings>(values).terrain.kind;
                     return kind != TerrainKind::Points && kind != TerrainKind::Paths;
                 },
             .apply = traceGround},
            {.beside = "terrain.paths",
             .label = Text::tr("Edit this ground as paths"),
             .offered =
                 [](const Values& values) {
                     return settingsFrom<Settings>(values).terrain.kind != TerrainKind::Paths;
                 },
             .apply = traceGroundAsPaths}};
}

}  // namespace

SceneKind makeKind() {
    const SceneKind kind{
        .key = "hills",
        .title = Text::tr("Hills"),
        .buttonHint = Text::tr("Hold ↓ or the mouse button to dive"),
        .columns = columnsOf(ballColumns()),
        .summary = summaryFields(),
        .events = {&kLanding, &kTakeoff, &kSunk, &kLost, &kPassedThrough, &kJolt, &kSurge, &kJitter,
                   &kSnag, &kFell, &kGoal, &kHazard, &kHop, &kCreep, &kStall},
        .hiddenAtFirst = {&kWeightOverlay, &kEnergyOverlay, &kGridOverlay},
        .takesPlacements = true,
        .tools = tools(),
        .ground = groundTable(),

        .plotted = {"speed", "clearance", "energy"},
        .changesApply = Timing::Editable,
        .describe = describeAll<Settings>,
        .prepare = [](Values values) -> SharedSetup {
            return std::make_shared<const World>(std::move(values));
        },
        .check =
            [](const Values& values, Timing timing) {
                if (timing == Timing::FromStart) checkGround(values);
            },
        .shapesContact =
            [](std::string_view key) {
                return key.starts_with("terrain.") || key == "ball.radius";
            },
        .remarks = remarksOn,
        .startTally = startTally,
        .game = gameRules(),
        .startSpectator = startSpectator,
    };
    return kind.withModels(builtInModels());
}

}  // namespace hillhop::hills
