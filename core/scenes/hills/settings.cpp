#include "core/scenes/hills/settings.hpp"

#include "core/box2d/engine.hpp"
#include "core/model/common_params.hpp"
#include "core/params/binder.hpp"
#include "core/terrain/point_terrain.hpp"
#include "core/text/errors.hpp"

namespace hillhop::hills {
namespace {

constexpr Interval kAnyX{-1e8, 1e8};
constexpr Interval kAnyY{-1e9, 1e9};
constexpr double kTopSpeed = 1000;

std::vector<Option> models() {
    return {{"classic", Text::tr("Classic"), Text::tr("The original demo, flaws included.")},
            {"chord", Text::tr("Chord"),
             Text::tr("The chord AB steers the ball, and its midpoint D pushes the ball out.")},
            {"exact", Text::tr("Exact"), Text::tr("What a real disc does on the true curve.")},
            {"box2d", Text::tr("Box2D"), Text::tr("What a game engine does, on facets.")}};
}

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
                              .slider = {150, 2000}});
    bind.number(hills.height, {.key = "terrain.hill_height",
                               .label = Text::tr("Hill height"),
                               .help = Text::tr("From valley to crest, for the tallest hills."),
                               .unit = Unit::Pixels,
                               .valid = {0, 2e4},
                               .slider = {0, 400}});
    bind.number(hills.variation,
                {.key = "terrain.variation",
                 .label = Text::tr("Variation"),
                 .help = Text::tr(
                     "How much the hills differ in width and height. At 0 they are all alike."),
                 .valid = {0, 1}});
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
         .fields = pointFields({.unit = Unit::Pixels, .valid = kPointRange, .slider = {0, 1000}})});
    bind.toggle(terrain.smooth,
                {.key = "terrain.smooth",
                 .label = Text::tr("Smooth"),
                 .help = Text::tr("Joins the points by a spline that never overshoots them.")});
}

void describeTerrain(Binder& bind, Settings& settings) {
    TerrainSettings& terrain = settings.terrain;
    bind.group(Text::tr("Terrain"));
    bind.choice(terrain.kind,
                {.key = "terrain.kind",
                 .label = Text::tr("Kind"),
                 .help = Text::tr("How the ground is made."),
                 .timing = Timing::FromStart,
                 .options = {{"waves", Text::tr("Waves"), Text::tr("A sum of cosine waves.")},
                             {"hills", Text::tr("Endless hills"),
                              Text::tr("Seeded hills of varying width and height.")},
                             {"points", Text::tr("Points"),
                              Text::tr("Drawn on the canvas, or read from a table.")}}});
    bind.usedIf(terrain.kind == TerrainKind::Hills);
    describeHills(bind, terrain.hills);
    bind.usedIf(terrain.kind == TerrainKind::Points);
    describePoints(bind, terrain);
    bind.usedIf(terrain.kind == TerrainKind::Waves);
    bind.records(terrain.waves, {.key = "terrain.waves",
                                 .label = Text::tr("Wave"),
                                 .help = Text::tr("Cosine waves that add up to the ground."),
                                 .valid = {0, 64},
                                 .fields = waveFields()});
    bind.usedIf(terrain.kind != TerrainKind::Points);
    bind.number(terrain.base, {.key = "terrain.base",
                               .label = Text::tr("Base"),
                               .help = Text::tr("The ground's mean y at x = 0. Larger is lower."),
                               .unit = Unit::Pixels,
                               .valid = kAnyY,
                               .slider = {100, 800}});
    bind.number(terrain.slope,
                {.key = "terrain.slope",
                 .label = Text::tr("Slope"),
                 .help = Text::tr("Tilts the whole ground. Above 0 it falls to the right."),
                 .valid = {-100, 100},
                 .slider = {-0.5, 0.5}});
    bind.usedIf(settings.model != ModelChoice::Exact);
    bind.number(terrain.spacing,
                {.key = "terrain.spacing",
                 .label = Text::tr("Spacing"),
                 .help = Text::tr(
                     "The distance along x between the samples, or the width of Box2D's facets."),
                 .unit = Unit::Pixels,
                 .valid = {0.05, 1000},
                 .slider = {0.5, 20}});
}

void describeBall(Binder& bind, BallSettings& ball) {
    bind.group(Text::tr("Ball"));
    bind.number(ball.radius, {.key = "ball.radius",
                              .label = Text::tr("Radius"),
                              .help = Text::tr("The ball's radius, r."),
                              .unit = Unit::Pixels,
                              .valid = {0.5, 500},
                              .slider = {2, 100}});
    bind.number(ball.start.x, {.key = "ball.x",
                               .label = Text::tr("Start x"),
                               .help = Text::tr("Where the centre starts, to the right."),
                               .unit = Unit::Pixels,
                               .valid = kAnyX,
                               .slider = {0, 1000},
                               .timing = Timing::FromStart});
    bind.number(ball.start.y, {.key = "ball.y",
                               .label = Text::tr("Start y"),
                               .help = Text::tr("Where the centre starts, downwards."),
                               .unit = Unit::Pixels,
                               .valid = kAnyY,
                               .slider = {-200, 600},
                               .timing = Timing::FromStart});
    bind.number(ball.velocity.x, {.key = "ball.vx",
                                  .label = Text::tr("Start vx"),
                                  .help = Text::tr("The starting velocity, to the right."),
                                  .unit = Unit::Speed,
                                  .valid = {-kTopSpeed, kTopSpeed},
                                  .slider = {-50, 50},
                                  .timing = Timing::FromStart});
    bind.number(ball.velocity.y, {.key = "ball.vy",
                                  .label = Text::tr("Start vy"),
                                  .help = Text::tr("The starting velocity, downwards."),
                                  .unit = Unit::Speed,
                                  .valid = {-kTopSpeed, kTopSpeed},
                                  .slider = {-50, 50},
                                  .timing = Timing::FromStart});
}

void describeSpeed(Binder& bind, Settings& settings) {
    bind.group(Text::tr("Speed"), settings.isArcade());
    bind.number(settings.speed.from,
                {.key = "speed.min",
                 .label = Text::tr("Lowest"),
                 .help = Text::tr("The speed v along the ground never falls below this."),
                 .unit = Unit::Speed,
                 .valid = {0, kTopSpeed},
                 .slider = {0, 80}});
    bind.number(settings.speed.to,
                {.key = "speed.max",
                 .label = Text::tr("Highest"),
                 .help = Text::tr("The speed v along the ground never rises above this."),
                 .unit = Unit::Speed,
                 .valid = {0, kTopSpeed},
                 .slider = {0, 80},
                 .closesRange = true});
}

void describeGravity(Binder& bind, GravitySettings& gravity) {
    bind.group(Text::tr("Gravity"));
    bind.number(gravity.normal, {.key = "gravity.normal",
                                 .label = Text::tr("Usual"),
                                 .help = Text::tr("Gravity while the button is up."),
                                 .unit = Unit::Acceleration,
                                 .valid = {0, 100},
                                 .slider = {0, 3}});
    bind.number(gravity.dive, {.key = "gravity.dive",
                               .label = Text::tr("Dive"),
                               .help = Text::tr("Gravity while the button is held."),
                               .unit = Unit::Acceleration,
                               .valid = {0, 100},
                               .slider = {0, 8}});
}

void describeArcade(Binder& bind, Settings& settings) {
    ArcadeSettings& arcade = settings.arcade;
    bind.group(Text::tr("Arcade rules"), settings.isArcade());
    bind.number(arcade.gain, {.key = "arcade.gain",
                              .label = Text::tr("Gain"),
                              .help = Text::tr("Speed gained in each frame on a downhill."),
                              .unit = Unit::Speed,
                              .valid = {0, 100},
                              .slider = {0, 2}});
    bind.number(
        arcade.loss,
        {.key = "arcade.loss",
         .label = Text::tr("Loss"),
         .help = Text::tr(
             "The share of speed lost in each frame on an uphill, times the falling speed."),
         .valid = {0, 1},
         .slider = {0, 0.1}});
    bind.number(arcade.decay, {.key = "arcade.decay",
                               .label = Text::tr("Decay"),
                               .help = Text::tr("Speed lost in every frame."),
                               .unit = Unit::Speed,
                               .valid = {0, 100},
                               .slider = {0, 0.2}});
    bind.number(arcade.diveBoost,
                {.key = "arcade.dive_boost",
                 .label = Text::tr("Dive boost"),
                 .help = Text::tr("Multiplies gain and loss while the button is held."),
                 .valid = {0, 100},
                 .slider = {0, 5}});
    bind.usedIf(settings.model == ModelChoice::Chord);
    bind.number(arcade.impact, {.key = "arcade.impact",
                                .label = Text::tr("Impact"),
                                .help = Text::tr("How much more a crash costs than a graze. At 1, "
                                                 "landing square on takes all the speed."),
                                .valid = {0, 10},
                                .slider = {0, 1}});
    bind.usedIf(settings.model == ModelChoice::Classic);
    bind.number(
        settings.wrap,
        {.key = "classic.wrap",
         .label = Text::tr("Wrap"),
         .help = Text::tr("The ball returns to x = 0 here, and the samples end. 0 turns that off."),
         .unit = Unit::Pixels,
         .valid = {0, 1e8},
         .slider = {0, 3000}});
}

void describeMaterial(Binder& bind, Settings& settings) {
    MaterialSettings& material = settings.material;
    bind.group(Text::tr("Material"), !settings.isArcade());
    bind.number(material.friction, frictionParam());
    bind.number(material.restitution, restitutionParam());
    bind.number(
        material.inertia,
        {.key = "material.inertia",
         .label = Text::tr("Inertia"),
         .help = Text::tr(
             "I / (m·r²): 0 slides without turning, 0.4 is a sphere, 0.5 a disc, 1 a hoop."),
         .valid = {0, 10},
         .slider = {0, 1}});
}

}  // namespace

void describe(Binder& bind, Settings& settings) {
    bind.group(Text::tr("Model"));
    bind.choice(settings.model, modelParam(models()));
    describeTerrain(bind, settings);
    describeBall(bind, settings.ball);
    describeSpeed(bind, settings);
    describeGravity(bind, settings.gravity);
    describeArcade(bind, settings);
    describeMaterial(bind, settings);
    bind.group(Text::tr("Playback"));
    bind.number(settings.frameMillis, frameMillisParam());
}

void check(const Settings& settings) {
    if (settings.model == ModelChoice::Box2d) box2d::requireEngine();
    checkAscending("terrain.points", settings.terrain.points);
    if (settings.terrain.kind == TerrainKind::Points && settings.terrain.points.empty()) {
        throw InputError("terrain.points", Text::tr("the ground needs at least one point"));
    }
}

}  // namespace hillhop::hills
