#include "core/hills/ground_table.hpp"

#include <numeric>

#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/ground/heights/outline.hpp"
#include "core/ground/heights/point_terrain.hpp"
#include "core/ground/paths/fitting.hpp"
#include "core/ground/paths/path_ground.hpp"
#include "core/hills/world.hpp"
#include "core/params/binder.hpp"
#include "core/params/point_list.hpp"

namespace hillhop::hills {
namespace {

void useGroundPoints(Values& values, Rows points) {
    values.setRows(values.address("terrain.points").param, std::move(points));
    values.set(values.address("terrain.kind"), static_cast<int>(TerrainKind::Points));
}

void useGroundPaths(Values& values, Paths paths) {
    values.setPaths(values.address("terrain.paths").param, std::move(paths));
    values.set(values.address("terrain.kind"), static_cast<int>(TerrainKind::Paths));
}

[[noreturn]] void refuseAsTable(double x) {
    throw InputError(Text::tr("at x = %1 the ground is not one height for each x, so it cannot be "
                              "a table; write it as an SVG drawing")
                         .arg(formatSignificant(x, 6)));
}

/// Paths are a table only if they join end to end, from left to right.
Rows pointsOfPaths(const PathIndex& paths) {
    constexpr double kTolerance = 0.01;
    std::vector<Span> spans(paths.spans().begin(), paths.spans().end());
    const auto fromLeft = [](const Span& span, double share) {
        return span.at(span.from.x <= span.to.x ? share : 1 - share);
    };
    std::ranges::sort(spans, {}, [&](const Span& span) { return fromLeft(span, 0).x; });
    std::vector<Vec2> points{fromLeft(spans.front(), 0)};
    for (const Span& span : spans) {
        const auto requireReached = [&](Vec2 end) {
            if (distance(end, points.back()) > 2 * kClosestPoints)
                refuseAsTable(std::min(end.x, points.back().x));
        };
        requireReached(fromLeft(span, 0));
        const int chords = span.chordsFor(kTolerance);
        if (points.size() + static_cast<std::size_t>(chords) > kMostPoints)
            throw InputError(Text::tr("there are too many points; allowed: 1,000,000"));
        for (int i = 1; i <= chords; ++i) {
            const Vec2 point = fromLeft(span, static_cast<double>(i) / chords);
            if (point.x - points.back().x >= kClosestPoints) points.push_back(point);
        }
        requireReached(fromLeft(span, 1));
    }
    return rowsOf(points);
}

/// The x of the first jump in the height, which a fit has left as a very steep, narrow segment.
std::optional<double> firstWall(const Terrain& terrain, Interval range) {
    std::optional<double> wall;
    forEachSegment(terrain, range, [&](const Segment& segment, const Segment&, bool) {
        const Interval x = segment.x;
        if (wall || segment.isGap() || x.size() > 0.1) return;
        const double rise = std::abs(segment.height(x.to) - segment.height(x.from));
        if (rise > std::max(0.05, 100 * x.size())) wall = x.middle();
    });
    return wall;
}

GroundPoints groundPoints(const Values& values, Interval range) {
    const World world(values);
    if (const PathGround* paths = world.ground->paths()) return {pointsOfPaths(paths->index())};
    if (world.terrain.kind == TerrainKind::Points) {
        if (!world.terrain.smooth) return {world.terrain.points};
        return {
            world.terrain.points,
            {Text::tr("a table does not hold terrain.smooth, so set that again when it is read")}};
    }
    range = range.within(kPointRange);
    const double step =
        std::max(world.terrain.spacing, std::ceil(range.size() / (kMostPoints - 3)));
    // A gap may lie between two samples.
    if (const auto stretches = outlines(world.heights(), range, step, step); stretches.size() > 1)
        refuseAsTable(stretches.front().back().x);
    std::vector<Vec2> points;
    for (auto i = std::llround(std::floor(range.from / step));
         points.empty() || points.back().x < range.to; ++i) {
        const double x = static_cast<double>(i) * step;
        const double y = world.ground->topAt(x);
        if (y == kInfinity) refuseAsTable(x);
        points.emplace_back(kPointRange.clamp(x), kPointRange.clamp(y));
    }
    GroundPoints table{rowsOf(points)};
    if (const std::optional<double> x = firstWall(world.heights(), range)) {
        table.notes.push_back(Text::tr("a table cannot hold a wall, as at x = %1, so each became a "
                                       "ramp %2 px wide; an SVG drawing keeps them")
                                  .arg(*x, 1)
                                  .arg(step));
    }
    return table;
}

std::optional<Rect> groundBounds(const Values& values) {
    const TerrainSettings terrain = settingsFrom<Settings>(values).terrain;
    if (terrain.kind == TerrainKind::Paths) return terrain.paths.derived<PathIndex>()->bounds();
    if (terrain.kind != TerrainKind::Points) return std::nullopt;
    Rect bounds;
    for (std::size_t i = 0; i < terrain.points.size(); ++i)
        bounds.include({terrain.points[i][0], terrain.points[i][1]});
    return bounds;
}

Paths groundPaths(const Values& values, Interval range) {
    constexpr double kTolerance = 1e-3;
    const World world(values);
    if (world.terrain.kind == TerrainKind::Paths) return world.terrain.paths;
    if (const std::optional<Rect> bounds = groundBounds(values)) range.cover(bounds->x);
    const Path path = pathOf(world.heights(), range.within(kPathRange), kTolerance);
    if (path.empty()) throw InputError(Text::tr("there is no ground in this stretch"));
    return Paths({GroundPath{SharedPath(path)}});
}

/// The top of the ground a ball's width in from its left end, which may be a wall or a corner.
Vec2 nearLeftEnd(const PathIndex& paths, double radius) {
    const Interval first =
        std::ranges::min(paths.spans(), {},
                         [](const Span& span) {
                             return std::pair(span.from.x == span.to.x, span.bounds().x.from);
                         })
            .bounds()
            .x;
    const double inside = std::min(first.from + 2 * radius, paths.bounds().x.middle());
    const double x = paths.topAt(inside) < kInfinity ? inside : first.middle();
    return {x, paths.topAt(x)};
}

void startAtLeftEnd(Values& values) {
    constexpr double kDrop = 10;
    const World world(values);
    const PathGround* paths = world.ground->paths();
    const Vec2 end = paths != nullptr
                         ? nearLeftEnd(paths->index(), world.ball.radius)
                         : Vec2(world.terrain.points[0][0], world.terrain.points[0][1]);
    values.set(values.address("ball.x"), end.x);
    values.set(values.address("ball.y"), world.ground->lifted(end, world.ball.radius).y - kDrop);
}

/// Follows the ball's first flight, in steps that are too short to pass through anything.
bool missesGround(const World& world) {
    constexpr int kMostSteps = 1000;
    const double gravity = world.gravity.normal;
    Vec2 centre = world.ball.start;
    Vec2 velocity = world.ball.velocity;
    for (int step = 0; step < kMostSteps; ++step) {
        const double gap = world.query().clearance(centre);
        if (gap < 0.01 * world.ball.radius) return false;
        if (world.ground->isOutOfReach(centre, velocity, world.ball.radius)) return true;
        const double speed = length(velocity);
        const double time = 2 * gap / (speed + std::sqrt(square(speed) + 2 * gravity * gap));
        if (time > 1e9) return true;
        centre += time * (velocity + Vec2(0, gravity * time / 2));
        velocity.y += gravity * time;
    }
    return false;
}

std::optional<Text> noteStrayStart(const Values& values) {
    const Settings settings = settingsFrom<Settings>(values);
    if (settings.terrain.kind == TerrainKind::Paths && missesGround(World(values)))
        return Text::tr("the ball starts at (%1, %2), and misses the ground")
            .arg(settings.ball.start.x)
            .arg(settings.ball.start.y);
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

constexpr double kTraceTolerance = 2;

/// `points` of the terrain, with both ends of any wall that stands between two of them.
std::vector<Vec2> withWalls(const Terrain& terrain, const std::vector<Vec2>& points) {
    constexpr int kHalvings = 20;
    std::vector<Vec2> result;
    for (const Vec2 point : points) {
        Vec2 left = result.empty() ? point : result.back();
        Vec2 right = point;
        for (int halving = 0; halving < kHalvings; ++halving) {
            const double x = std::midpoint(left.x, right.x);
            const Vec2 middle(x, terrain.topAt(x));
            if (middle.y == kInfinity || right.x - left.x < 0.01) break;
            (std::abs(middle.y - left.y) > std::abs(right.y - middle.y) ? right : left) = middle;
        }
        if (std::abs(right.y - left.y) > kTraceTolerance)
            result.insert(result.end(), {left, right});
        result.push_back(point);
    }
    return result;
}

Zone finishLineAt(const Values& values, Vec2 point) {
    constexpr double kTallest = 10'000;
    const World world(values);
    const double radius = world.ball.radius;
    const Vec2 free = world.ground->lifted(point, radius);
    const auto endTowards = [&](double way) {
        const std::optional<GroundContact> hit = world.query().ray(free, {0, way * kTallest});
        return std::round(hit ? hit->at.y : free.y + way * kTallest);
    };
    // A ball comes from its start, and so enters at the point.
    const double far = point.x + std::copysign(std::ceil(radius / 2), point.x - world.ball.start.x);
    const double top = endTowards(-1);
    const double bottom = endTowards(1);
    const Subpath strip{{point.x, top},
                        {{.to = {far, top}}, {.to = {far, bottom}}, {.to = {point.x, bottom}}},
                        true};
    return {{}, ZoneKind::Goal, SharedPath(Path{strip})};
}

}  // namespace

GroundTable groundTable() {
    return {groundPoints, groundPaths,    useGroundPoints, useGroundPaths,
            groundBounds, startAtLeftEnd, noteStrayStart,  finishLineAt};
}

void traceGround(Values& values, const Rect& view) {
    const Interval range{view.x.from - view.x.size(), view.x.to + 4 * view.x.size()};
    const World world(values);
    const Terrain& terrain = world.heights();
    std::vector<Vec2> points;
    for (const Vec2 exact :
         withWalls(terrain, outline(terrain, range, kTraceTolerance, view.x.size() / 100))) {
        // Round to 0.1 px to keep the numbers short. The two ends of a wall stay a tenth apart.
        Vec2 tenths(std::round(10 * exact.x), std::round(10 * exact.y));
        if (!points.empty() && tenths.x <= std::round(10 * points.back().x)) {
            if (std::abs(exact.y - points.back().y) <= kTraceTolerance) continue;
            tenths.x = std::round(10 * points.back().x) + 1;
        }
        points.push_back(tenths / 10.0);
    }
    useGroundPoints(values, rowsOf(points));
    values.set(values.address("terrain.smooth"), 1);
}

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

    useGroundPaths(values, Paths({GroundPath{SharedPath(path)}}));
    // A height field lifts a buried start, but below a rail the ball would fall, so lift it now.
    values.set(values.address("ball.y"), world.liftedStart().y);
}

}  // namespace hillhop::hills
