#include "core/scenes/hills/ground_table.hpp"

#include "core/params/binder.hpp"
#include "core/params/point_list.hpp"
#include "core/scenes/hills/world.hpp"
#include "core/terrain/outline.hpp"
#include "core/terrain/point_terrain.hpp"
#include "core/text/numbers.hpp"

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
        points.emplace_back(kPointRange.clamp(x), kPointRange.clamp(world.heights().height(x)));
    }
    return rowsOf(points);
}

void startAtLeftEnd(Values& values) {
    constexpr double kDrop = 10;
    const World world(values);
    const Vec2 end(world.terrain.points[0][0], world.terrain.points[0][1]);
    values.set(values.address("ball.x"), end.x);
    values.set(values.address("ball.y"), world.ground->lifted(end, world.ball.radius).y - kDrop);
}

std::optional<Text> noteStrayStart(const Values& values) {
    const Settings settings = settingsFrom<Settings>(values);
    const Rows& points = settings.terrain.points;
    if (settings.terrain.kind != TerrainKind::Points) return std::nullopt;
    const Interval covered{points[0][0], points[points.size() - 1][0]};
    if (covered.contains(settings.ball.start.x)) return std::nullopt;
    return Text::
        tr("the ball starts at x = %1, on level ground beyond the table, which runs from %2 to %3")
            .arg(settings.ball.start.x)
            .arg(formatSignificant(covered.from, 6))
            .arg(formatSignificant(covered.to, 6));
}

}  // namespace

GroundTable groundTable() {
    return {groundPoints, useGroundPoints, startAtLeftEnd, noteStrayStart};
}

void traceGround(Values& values, const Rect& view) {
    const Interval range{view.x.from - view.x.size(), view.x.to + 4 * view.x.size()};
    std::vector<Vec2> points = outline(World(values).heights(), range, 2, view.x.size() / 100);
    for (Vec2& point : points)
        point = Vec2(std::round(10 * point.x), std::round(10 * point.y)) / 10.0;
    points.erase(
        std::unique(points.begin(), points.end(), [](Vec2 a, Vec2 b) { return a.x == b.x; }),
        points.end());
    useGroundPoints(values, rowsOf(points));
    values.set(values.address("terrain.smooth"), 1);
}

}  // namespace hillhop::hills
