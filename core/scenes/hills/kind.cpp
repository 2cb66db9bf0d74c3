#include "core/scenes/hills/kind.hpp"

#include "core/params/binder.hpp"
#include "core/params/point_list.hpp"
#include "core/scenes/hills/arcade/chord.hpp"
#include "core/scenes/hills/arcade/classic.hpp"
#include "core/scenes/hills/engine_ball.hpp"
#include "core/scenes/hills/exact/exact.hpp"
#include "core/terrain/outline.hpp"
#include "core/terrain/point_terrain.hpp"

namespace hillhop::hills {
namespace {

/// StartX is the tally's own note, past the listed fields.
enum class Total { Distance, TopSpeed, AirFrames, Landings, MinClearance, Lost, StartX };

std::vector<Column> columns() {
    using enum Unit;
    return {{"x", Pixels},
            {"y", Pixels},
            {"vx", Speed},
            {"vy", Speed},
            Column::worded(Text::tr("speed"), Speed),
            Column::worded(Text::tr("held")),
            Column::worded(Text::tr("contacts")),
            {"ox", Pixels},
            {"oy", Pixels},
            {"ax", Pixels},
            {"ay", Pixels},
            {"bx", Pixels},
            {"by", Pixels},
            {"dx", Pixels},
            {"dy", Pixels},
            {"push_x", Pixels},
            {"push_y", Pixels},
            Column::worded(Text::tr("clearance"), Pixels),
            Column::worded(Text::tr("energy"), Energy)};
}

std::vector<Column> summary() {
    using enum Unit;
    return {{"distance", Pixels}, {"top_speed", Speed},      {"air_frames", Frames},
            {"landings"},         {"min_clearance", Pixels}, {"lost", None, ColumnType::Truth}};
}

std::vector<EventType> events() {
    return {
        {"landing", Text::tr("Landing")},
        {.key = "takeoff", .label = Text::tr("Take-off"), .leavesGround = true},
        {"wrap", Text::tr("Wrap"), Severity::Fault,
         Text::tr(
             "The ball was moved back by %1 px, to where the ground's height differs by %2 px.")},
        {"sunk", Text::tr("Sunk"), Severity::Fault,
         Text::tr("The rim is %1 px inside the ground; more than r/10 = %2 px counts as sunk.")},
        {"lost", Text::tr("Lost"), Severity::Fault,
         Text::tr("The centre is %1 px underground: a move of %2 px took it through the surface, "
                  "and only the end of a move is checked.")},
        {"jolt", Text::tr("Jolt"), Severity::Suspect,
         Text::tr("The ball moved %1 px in one frame, where its speed accounts for %2 px.")},
        {"surge", Text::tr("Surge"), Severity::Suspect,
         Text::tr(
             "The energy rose by %1 in one frame, where gravity and the rules account for %2.")},
    };
}

std::vector<Overlay> overlays() {
    return {
        {"trail", Text::tr("Trail"), Role::Trail, Swatch::Line},
        {"path", Text::tr("Path ahead"), Role::PathAhead, Swatch::Line},
        {"samples", Text::tr("Terrain samples"), Role::Sample, Swatch::Mark},
        {"points", Text::tr("Collision points"), Role::Contact, Swatch::Mark},
        {"chord", Text::tr("Chord AB"), Role::Chord, Swatch::Line},
        {"midpoint", Text::tr("Midpoint D"), Role::Midpoint, Swatch::Mark},
        {"centre", Text::tr("Centre O"), Role::Centre, Swatch::Mark},
        {"rim", Text::tr("Rim point C"), Role::RimPoint, Swatch::Mark},
        {"before", Text::tr("Before the push"), Role::BodyBefore, Swatch::Disc},
        {"correction", Text::tr("Correction"), Role::Correction, Swatch::Arrow},
        {"contact", Text::tr("Contact"), Role::Contact, Swatch::Mark},
        {"normal", Text::tr("Normal"), Role::Normal, Swatch::Arrow},
        {"force", Text::tr("Support force"), Role::Force, Swatch::Arrow},
        {"velocity", Text::tr("Velocity"), Role::Velocity, Swatch::Arrow},
    };
}

void useGroundPoints(Values& values, Rows points) {
    values.setRows(kind().schema.address("terrain.points").param, std::move(points));
    values.set(kind().schema.address("terrain.kind"), static_cast<int>(TerrainKind::Points));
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

OverlaySet offeredOverlays(const Values& values) {
    const OverlaySet physical = overlaySet({Show::Contact, Show::Normal, Show::Force});
    if (settingsFrom<Settings>(values).isArcade()) return ~physical;
    return physical | overlaySet({Show::Trail, Show::Ahead, Show::Velocity});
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
    values.set(kind().schema.address("terrain.smooth"), 1);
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

std::unique_ptr<Model> start(const Values& values) {
    const auto world = std::make_shared<const World>(values);
    switch (world->model) {
        case ModelChoice::Classic: return startClassic(world);
        case ModelChoice::Exact: return startExact(world);
        case ModelChoice::Box2d: return startEngineBall(world);
        case ModelChoice::Chord: break;
    }
    return startChord(world);
}

void tally(Cells& totals, const Frame& frame) {
    const double x = frame.pose.unwrapped().x;
    const double speed = frame.cells[Col::Speed].value_or(0);
    const double clearance = frame.cells[Col::Clearance].value_or(0);
    const auto count = [&](Happening what) {
        return static_cast<double>(
            std::ranges::count(frame.events, static_cast<std::size_t>(what), &Event::type));
    };
    const bool airborne = frame.index > 0 && frame.cells[Col::Contacts] == 0;
    const double startX = totals[Total::StartX].value_or(x);

    totals[Total::StartX] = startX;
    totals[Total::Distance] = x - startX;
    totals[Total::TopSpeed] = std::max(totals[Total::TopSpeed].value_or(speed), speed);
    totals[Total::AirFrames] = totals[Total::AirFrames].value_or(0) + (airborne ? 1 : 0);
    totals[Total::Landings] = totals[Total::Landings].value_or(0) + count(Happening::Landing);
    totals[Total::MinClearance] =
        std::min(totals[Total::MinClearance].value_or(clearance), clearance);
    totals[Total::Lost] = std::max(totals[Total::Lost].value_or(0), count(Happening::Lost));
}

}  // namespace

const SceneKind& kind() {
    static const SceneKind hills{
        .key = "hills",
        .title = Text::tr("Hills"),
        .buttonHint = Text::tr("Hold ↓ or the mouse button to dive"),

        .schema = schemaOf<Settings>(),
        .columns = columns(),
        .summary = summary(),
        .events = events(),
        .overlays = overlays(),
        .tools = tools(),
        .ground = GroundTable{groundPoints, useGroundPoints},
        .plotted = {"speed", "clearance", "energy"},
        .wrapKey = "classic.wrap",
        .changesApply = Timing::Editable,
        .start = start,
        .check =
            [](const Values& values, Timing timing) {
                if (timing == Timing::FromStart) check(settingsFrom<Settings>(values));
            },
        .usage = usageOf<Settings>,
        .offeredOverlays = offeredOverlays,
        .tally = tally,
    };
    return hills;
}

}  // namespace hillhop::hills
