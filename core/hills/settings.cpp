#include "core/hills/settings.hpp"

#include "core/adapters/formula/evaluation.hpp"
#include "core/base/errors.hpp"
#include "core/base/path_data.hpp"
#include "core/ground/heights/point_terrain.hpp"
#include "core/ground/paths/path_index.hpp"
#include "core/ground/zone_map.hpp"
#include "core/hills/formula_units.hpp"
#include "core/params/binder.hpp"
#include "core/sim/model/common_params.hpp"

namespace hillhop::hills {
namespace {

constexpr Interval kAnyX{-1e8, 1e8};
constexpr Interval kAnyY{-1e9, 1e9};
constexpr double kTopSpeed = 1000;

std::vector<Param> waveFields() {
    return {{.key = "amplitude",
             .label = Text::tr("Amplitude"),
             .help = Text::tr("Half the height from a valley of this wave to its crest."),
             .unit = Unit::Pixels,
             .valid = {-1e4, 1e4},
             .slider = {0, 200},
             .fallback = 50},
            {.key = "wavelength",
             .label = Text::tr("Wavelength"),
             .help = Text::tr("The distance from one crest to the next."),
             .unit = Unit::Pixels,
             .valid = {1, 1e7},
             .slider = {40, 1500},
             .fallback = 100 * kPi},
            {.key = "phase",
             .label = Text::tr("Phase"),
             .help = Text::tr("Slides the wave sideways. At 0 it has a valley at x = 0."),
             .unit = Unit::Radians,
             .valid = {-1e9, 1e9},
             .slider = {-kPi, kPi}}};
}

void describeHills(Binder& bind, HillShape& hills) {
    bind.integer(hills.seed, seedParam("terrain.seed", Text::tr("Each seed gives other hills.")));
    bind.number(hills.width, {.key = "terrain.hill_width",
                              .label = Text::tr("Hill width"),
                              .help = Text::tr("The mean distance from one crest to the next."),
                              .unit = Unit::Pixels,
                              .valid = {2, 1e7},
                              .slider = {150, 2000},
                              .isMain = true});
    bind.number(hills.height, {.key = "terrain.hill_height",
                               .label = Text::tr("Hill height"),
                               .help = Text::tr("From valley to crest, for the tallest hills."),
                               .unit = Unit::Pixels,
                               .valid = {0, 2e4},
                               .slider = {0, 400},
                               .isMain = true});
    bind.number(hills.variation,
                {.key = "terrain.variation",
                 .label = Text::tr("Variation"),
                 .help = Text::tr(
                     "How much the hills differ in width and height. At 0 they are all alike."),
                 .valid = {0, 1},
                 .isMain = true});
}

void describePoints(Binder& bind, TerrainSettings& terrain) {
    bind.points(
        terrain.points,
        {.key = "terrain.points",
         .label = Text::tr("Points"),
         .help = Text::tr(
             "The ground goes through these, in order of x, and is level beyond both ends."),
         .valid = {0, kMostPoints},
         .timing = Timing::FromStart,
         .fields = pointFields({.unit = Unit::Level, .valid = kPointRange, .slider = {0, 1000}}),
         .isMain = true});
    bind.toggle(terrain.smooth,
                {.key = "terrain.smooth",
                 .label = Text::tr("Smooth"),
                 .help = Text::tr("Joins the points by a spline that never overshoots them."),
                 .isMain = true});
}

void describeFormula(Binder& bind, TerrainSettings& terrain) {
    bind.formula(terrain.formula,
                 {.key = "terrain.formula",
                  .label = Text::tr("Formula"),
                  .help = Text::tr("The ground at each x, in the formula's units. Where it is "
                                   "not finite there is no ground."),
                  .isMain = true},
                 terrain.coefficients,
                 {.key = "terrain.coefficients",
                  .label = Text::tr("Coefficient"),
                  .help = Text::tr("The value of this name in the formula."),
                  .valid = {-1e12, 1e12},
                  .isMain = true});
    bind.choice(terrain.formulaUnits,
                {.key = "terrain.formula_units",
                 .label = Text::tr("Formula in"),
                 .help = Text::tr("With px the formula gives y, downwards, and with si the height "
                                  "in metres, of x in metres."),
                 .timing = Timing::FromStart,
                 .options = {{"px", Text::tr("Pixels, y down")}, {"si", Text::tr("Metres, y up")}},
                 .isMain = true,
                 .restateOthers = restateFormula});
}

void describeTerrain(Binder& bind, Settings& settings) {
    TerrainSettings& terrain = settings.terrain;
    bind.group(Text::tr("Terrain"));
    bind.choice(
        terrain.kind,
        {.key = "terrain.kind",
         .label = Text::tr("Ground"),
         .help = Text::tr("How the ground is made."),
         .timing = Timing::FromStart,
         .options = {{"waves", Text::tr("Waves"), Text::tr("A sum of cosine waves.")},
                     {"hills", Text::tr("Endless hills"),
                      Text::tr("Seeded hills of varying width and height.")},
                     {"points", Text::tr("Points"),
                      Text::tr("Drawn on the canvas, or read from a table.")},
                     {"paths", Text::tr("Paths"),
                      Text::tr("Rails and bodies of any shape, with loops, overhangs and gaps.")},
                     {"formula", Text::tr("Formula"),
                      Text::tr("A curve that you type, with a slider for each coefficient.")}},
         .isMain = true});
    bind.usedIf(terrain.kind == TerrainKind::Hills);
    describeHills(bind, terrain.hills);
    bind.usedIf(terrain.kind == TerrainKind::Points);
    describePoints(bind, terrain);
    bind.usedIf(terrain.kind == TerrainKind::Paths);
    bind.paths(
        terrain.paths,
        {.key = "terrain.paths",
         .label = Text::tr("Paths"),
         .help = Text::tr("SVG path data. An open path is a rail, and a closed one is a body."),
         .valid = {0, kMostStrokes},
         .isMain = true});
    bind.usedIf(terrain.kind == TerrainKind::Formula);
    describeFormula(bind, terrain);
    bind.usedIf(terrain.kind == TerrainKind::Waves);
    bind.records(terrain.waves, {.key = "terrain.waves",
                                 .label = Text::tr("Wave"),
                                 .help = Text::tr("Cosine waves that add up to the ground."),
                                 .valid = {0, 64},
                                 .fields = waveFields(),
                                 .isMain = true});
    bind.usedIf(terrain.kind == TerrainKind::Waves || terrain.kind == TerrainKind::Hills);
    bind.number(terrain.base, {.key = "terrain.base",
                               .label = Text::tr("Ground level"),
                               .help = Text::tr("The ground's mean y at x = 0. Larger is lower."),
                               .unit = Unit::Level,
                               .valid = kAnyY,
                               .slider = {100, 800},
                               .siHelp = Text::tr("The ground's mean height at x = 0.")});
    bind.number(terrain.slope,
                {.key = "terrain.slope",
                 .label = Text::tr("Overall slope"),
                 .help = Text::tr("Tilts the whole ground. Above 0 it falls to the right."),
                 .valid = {-100, 100},
                 .slider = {-0.5, 0.5}});
    // The spacing and the speed range matter only to the models that call `uses` for them.
    bind.usedIf(false);
    bind.number(terrain.spacing,
                {.key = "terrain.spacing",
                 .label = Text::tr("Sample spacing"),
                 .help = Text::tr(
                     "The distance along x between the samples, or the width of Box2D's facets."),
                 .unit = Unit::Pixels,
                 .valid = {0.05, 1000},
                 .slider = {0.5, 20}});
}

void describeZones(Binder& bind, Zones& zones) {
    bind.group(Text::tr("Zones"));
    bind.zones(
        zones,
        {.key = "zones",
         .label = Text::tr("Zones"),
         .help = Text::tr("Closed paths that the ball does not touch. Entering one is an event."),
         .valid = {0, Zone::kMostInScene},
         .options = {{"goal", Text::tr("Goal")}, {"hazard", Text::tr("Hazard")}},
         .sinceFormat = 3});
}

void describeBall(Binder& bind, BallSettings& ball) {
    bind.group(Text::tr("Ball"));
    bind.number(ball.radius, {.key = "ball.radius",
                              .label = Text::tr("Ball radius"),
                              .help = Text::tr("The ball's radius, r."),
                              .unit = Unit::Pixels,
                              .valid = {0.5, 500},
                              .slider = {2, 100},
                              .isMain = true});
    bind.number(ball.start.x, {.key = "ball.x",
                               .label = Text::tr("Start, rightwards"),
                               .help = Text::tr("Where the centre starts, to the right."),
                               .unit = Unit::Pixels,
                               .valid = kAnyX,
                               .slider = {0, 1000},
                               .timing = Timing::FromStart});
    bind.number(ball.start.y, {.key = "ball.y",
                               .label = Text::tr("Start, downwards"),
                               .help = Text::tr("Where the centre starts, downwards."),
                               .unit = Unit::Level,
                               .valid = kAnyY,
                               .slider = {-200, 600},
                               .timing = Timing::FromStart,
                               .siLabel = Text::tr("Start height of the centre"),
                               .siHelp = Text::tr("The height at which the centre starts.")});
    bind.number(ball.velocity.x, {.key = "ball.vx",
                                  .label = Text::tr("Start speed, rightwards"),
                                  .help = Text::tr("The starting velocity, to the right."),
                                  .unit = Unit::Speed,
                                  .valid = {-kTopSpeed, kTopSpeed},
                                  .slider = {-50, 50},
                                  .timing = Timing::FromStart});
    bind.number(ball.velocity.y, {.key = "ball.vy",
                                  .label = Text::tr("Start speed, downwards"),
                                  .help = Text::tr("The starting velocity, downwards."),
                                  .unit = Unit::DropSpeed,
                                  .valid = {-kTopSpeed, kTopSpeed},
                                  .slider = {-50, 50},
                                  .timing = Timing::FromStart,
                                  .siLabel = Text::tr("Start speed, upwards"),
                                  .siHelp = Text::tr("The starting velocity, upwards.")});
}

void describeSpeed(Binder& bind, Settings& settings) {
    bind.group(Text::tr("Speed"), false);
    bind.number(settings.speed.from,
                {.key = "speed.min",
                 .label = Text::tr("Lowest speed"),
                 .help = Text::tr("The speed v along the ground never falls below this."),
                 .unit = Unit::Speed,
                 .valid = {0, kTopSpeed},
                 .slider = {0, 80},
                 .isMain = true});
    bind.number(settings.speed.to,
                {.key = "speed.max",
                 .label = Text::tr("Highest speed"),
                 .help = Text::tr("The speed v along the ground never rises above this."),
                 .unit = Unit::Speed,
                 .valid = {0, kTopSpeed},
                 .slider = {0, 80},
                 .closesRange = true,
                 .isMain = true,
                 .rangeLabel = Text::tr("Speed range")});
}

void describeGravity(Binder& bind, GravitySettings& gravity) {
    bind.group(Text::tr("Gravity"));
    bind.number(gravity.normal, {.key = "gravity.normal",
                                 .label = Text::tr("Gravity"),
                                 .help = Text::tr("Gravity while the button is up."),
                                 .unit = Unit::Acceleration,
                                 .valid = {0, 100},
                                 .slider = {0, 3}});
    bind.number(gravity.dive, {.key = "gravity.dive",
                               .label = Text::tr("Gravity in a dive"),
                               .help = Text::tr("Gravity while the button is held."),
                               .unit = Unit::Acceleration,
                               .valid = {0, 100},
                               .slider = {0, 8}});
}

}  // namespace

void describe(Binder& bind, Settings& settings) {
    describeTerrain(bind, settings);
    bind.group(Text::tr("Surfaces"), settings.terrain.kind == TerrainKind::Paths);
    bind.namedRows(settings.surfaces, surfacesParam());
    describeBall(bind, settings.ball);
    describeSpeed(bind, settings);
    describeGravity(bind, settings.gravity);

    bind.group(Text::tr("Landing"));
    bind.number(
        settings.grace,
        {.key = "glide.grace",
         .label = Text::tr("Grace of a landing"),
         .help = Text::tr(
             "A landing within this angle of a downhill is perfect. In glide it costs no speed."),
         .unit = Unit::Degrees,
         .valid = {0, 90},
         .slider = {0, 45}});
    bind.models();
    describeZones(bind, settings.zones);
    bind.group(Text::tr("Playback"));
    bind.number(settings.frameMillis, frameMillisParam());

    bind.group(Text::tr("Units"));
    bind.number(settings.metre, metreParam());
    bind.number(settings.zero,
                {.key = "units.zero",
                 .label = Text::tr("Zero of height"),
                 .help = Text::tr("The y at which height and potential energy are 0."),
                 .unit = Unit::AlwaysPixels,
                 .valid = kAnyY,
                 .slider = {0, 1000},
                 .timing = Timing::FromStart});
}

void checkGround(const Values& values) {
    const auto kind = static_cast<TerrainKind>(values.number(values.address("terrain.kind")));
    const Rows& points = values.rows(values.address("terrain.points").param);
    const Paths& paths = values.paths(values.address("terrain.paths").param);
    checkAscending("terrain.points", points);
    if (kind == TerrainKind::Formula) within("terrain.kind", requireFormulas);
    const bool hasNoPath = paths.derived<PathIndex>()->spans().empty();
    if (kind == TerrainKind::Paths && hasNoPath)
        throw InputError("terrain.paths",
                         Text::tr("the ground needs at least one path with a length"));
    const NamedRows& surfaces = values.namedRows(values.address(kSurfacesKey).param);
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const std::string& surface = paths.items()[i].surface;
        if (!surface.empty())
            within("terrain.paths." + std::to_string(i), [&] { checkHasRow(surfaces, surface); });
    }
    (void)zoneMapOf(values.zones(values.address("zones").param));
    if (kind == TerrainKind::Points && points.empty())
        throw InputError("terrain.points", Text::tr("the ground needs at least one point"));
}

}  // namespace hillhop::hills
