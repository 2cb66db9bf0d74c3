#include "core/scenes/hills/kind.hpp"

#include "core/params/binder.hpp"
#include "core/params/point_list.hpp"
#include "core/scenes/hills/columns.hpp"
#include "core/scenes/hills/events.hpp"
#include "core/scenes/hills/models/list.hpp"
#include "core/scenes/hills/world.hpp"
#include "core/terrain/outline.hpp"
#include "core/terrain/point_terrain.hpp"

namespace hillhop::hills {
namespace {

void useGroundPoints(Values& values, Rows points) {
    values.setRows(values.address("terrain.points").param, std::move(points));
    values.set(values.address("terrain.kind"), static_cast<int>(TerrainKind::Points));
}

Rows groundPoints(const Values& values, Interval range) {
    const World world(values);
    if (world.terrain.kind == TerrainKind::Points) return world.terrain.points;
    range = range.within(kPointRange);
    const double step =
        std::max(world.terrain.spacing, std::ceil(range.size() / (kMostPoints - 3)));
    std::vector<Vec2> points;
    for (auto i = std::llround(std::floor(range.from / step));
         points.empty() || points.back().x < range.to; ++i) {
        const double x = static_cast<double>(i) * step;
        points.emplace_back(kPointRange.clamp(x), kPointRange.clamp(world.ground->height(x)));
    }
    return rowsOf(points);
}

/// Turns the ground in view, and some way on, into points that can be dragged.
void traceGround(Values& values, const Rect& view) {
    const Interval range{view.x.from - view.x.size(), view.x.to + 4 * view.x.size()};
    std::vector<Vec2> points = outline(*World(values).ground, range, 2, view.x.size() / 100);
    for (Vec2& point : points)
        point = Vec2(std::round(10 * point.x), std::round(10 * point.y)) / 10.0;
    points.erase(
        std::unique(points.begin(), points.end(), [](Vec2 a, Vec2 b) { return a.x == b.x; }),
        points.end());
    useGroundPoints(values, rowsOf(points));
    values.set(values.address("terrain.smooth"), 1);
}

std::vector<Tool> tools() {
    return {{.beside = "terrain.kind",
             .label = Text::tr("Edit this ground as points"),
             .offered =
                 [](const Values& values) {
                     return settingsFrom<Settings>(values).terrain.kind != TerrainKind::Points;
                 },
             .apply = traceGround}};
}

}  // namespace

SceneKind makeKind() {
    const SceneKind kind{
        .key = "hills",
        .title = Text::tr("Hills"),
        .buttonHint = Text::tr("Hold ↓ or the mouse button to dive"),
        .columns = columnsOf(ballColumns()),
        .summary = summaryFields(),
        .events = {&kLanding, &kTakeoff, &kSunk, &kLost, &kJolt, &kSurge},
        .tools = tools(),
        .ground = GroundTable{groundPoints, useGroundPoints},
        .plotted = {"speed", "clearance", "energy"},
        .changesApply = Timing::Editable,
        .describe = describeAll<Settings>,
        .prepare = [](Values values) -> SharedSetup {
            return std::make_shared<const World>(std::move(values));
        },
        .check =
            [](const Values& values, Timing timing) {
                if (timing == Timing::FromStart) check(settingsFrom<Settings>(values));
            },
        .startTally = startTally,
    };
    return kind.withModels(builtInModels());
}

}  // namespace hillhop::hills
