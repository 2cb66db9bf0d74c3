#include "core/scenes/hills/path_tracing.hpp"

#include "core/scenes/hills/world.hpp"
#include "core/terrain/paths/fitting.hpp"

namespace hillhop::hills {

void traceGroundAsPaths(Values& values, const Rect& view) {
    constexpr double kTolerance = 0.05;
    constexpr double kViewsAhead = 10;
    const World world(values);
    Interval range = view.x;
    range.include(world.ball.start.x);
    range.include(view.x.middle() + world.travel() * kViewsAhead * view.x.size());
    if (const Rows& points = world.terrain.points; world.terrain.kind == TerrainKind::Points)
        range.cover({points[0][0], points[points.size() - 1][0]});
    const Path path = pathOf(world.heights(), range.grown(view.x.size()), kTolerance);

    values.setTexts(values.address("terrain.paths").param, Texts({formatPathData(path)}));
    values.set(values.address("terrain.kind"), static_cast<int>(TerrainKind::Paths));
    // A start in the ground was lifted out of it, but one below a rail would fall.
    values.set(values.address("ball.y"), world.liftedStart().y);
}

}  // namespace hillhop::hills
