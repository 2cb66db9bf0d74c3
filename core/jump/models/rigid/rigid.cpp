#include "core/jump/models/rigid/rigid.hpp"

#include "core/jump/drawing/overlays.hpp"
#include "core/jump/models/rigid/rigid_model.hpp"
#include "core/sim/model/common_params.hpp"

namespace hillhop::jump {
namespace {

constexpr int kStillFrames = 5;
/// A piece that bounces or rocks for ever is judged as it is after this many frames.
constexpr FrameIndex kLongestFall = 1500;

}  // namespace

void describe(Binder& bind, RigidSettings& settings) {
    bind.group(Text::tr("Physics"));
    bind.number(settings.gravity, {.key = "gravity.normal",
                                   .label = Text::tr("Gravity"),
                                   .help = Text::tr("Gravity from touchdown on."),
                                   .unit = Unit::Acceleration,
                                   .valid = {0.01, 100},
                                   .slider = {0.1, 3}});
    bind.number(settings.friction, frictionParam());
    bind.number(settings.restitution, restitutionParam());
    bind.number(
        settings.carry,
        {.key = "jump.carry",
         .label = Text::tr("Speed kept on landing"),
         .help = Text::tr("The share of its forward speed that the piece keeps at touchdown."),
         .valid = {0, 10},
         .slider = {0, 1}});
}

RigidFall RigidModel::arrivalOf(const Flight& flight) const {
    const Box& box = flight.leap.boxNearest(flight.to);
    const Section section = box.top.sectionThrough(flight.to - box.centre, flight.leap.direction);
    const Vec2 groundVelocity =
        toGround(flight.to - flight.from) / static_cast<double>(world().jump.flightFrames);
    return {section,
            {.centre = {section.beyond, -world().piece.height / 2},
             .velocity = {tuning().carry * dot(groundVelocity, section.groundOutward), 0}}};
}

Vec2 RigidModel::footOf(const box2d::Body& body) const {
    return body.centre + rotated({0, world().piece.height / 2}, body.angle);
}

void RigidModel::touchDown(Game& game) {
    landing() = arrivalOf(*game.flight);
    engine_.reset();
    follow(game);
}

void RigidModel::fall(Game& game) {
    const World& now = world();
    if (!engine_ || (game.frame - 1) % kCheckpointPeriod == 0) {
        engine_ = box2d::blockOnLedge({.size = {2 * now.piece.radius, now.piece.height},
                                       .ledge = {landing().section.depth, now.box.height},
                                       .material = {tuning().friction, tuning().restitution}},
                                      landing().body);
    }
    landing().body = engine_->step(tuning().gravity);
    landing().greatestTilt = std::max(landing().greatestTilt, std::abs(landing().body.angle));
    landing().stillFrames = isStill() ? landing().stillFrames + 1 : 0;
    follow(game);

    const bool ended = landing().stillFrames >= kStillFrames ||
                       game.frame - *game.flight->touchdown >= kLongestFall;
    if (!game.flight->outcome && (ended || landing().greatestTilt > kToppleTilt)) {
        game.decide(outcomeOf(*game.flight), std::abs(landing().section.beyond));
    }
    if (ended) game.finish(now);
}

bool RigidModel::isOnTop() const {
    // A piece that bounces for ever can be as high as the top, and yet beside the box.
    const bool isOverBox =
        Interval{-landing().section.depth, 0}.grown(1).contains(landing().body.centre.x);
    return isOverBox && footOf(landing().body).y < world().box.height / 2 &&
           std::abs(landing().body.angle) < 0.02;
}

bool RigidModel::isStill() const {
    const box2d::Body& body = landing().body;
    // With no friction the piece glides over the floor for ever, and nothing more will happen.
    const bool glides = tuning().friction == 0 && body.centre.x * body.velocity.x > 0 &&
                        footOf(body).y > world().box.height - 2 * world().piece.radius &&
                        !isOnTop();
    const double motion = std::abs(body.velocity.y) + std::abs(body.spin) * world().piece.height +
                          (glides ? 0 : std::abs(body.velocity.x));
    return body.contactCount > 0 && motion < 0.005 * tuning().gravity;
}

Outcome RigidModel::outcomeOf(const Flight& flight) const {
    const bool toppled = landing().greatestTilt > kToppleTilt;
    return !toppled && isOnTop() ? flight.leap.standingAt(flight.to)
                                 : missAt(landing().section.edge, toppled);
}

void RigidModel::follow(Game& game) const {
    const Section& section = landing().section;
    const Vec2 foot = footOf(landing().body);
    const Vec2 outward = toScreen(section.groundOutward);
    game.stance = {.foot = game.flight->to + outward * (foot.x - section.beyond),
                   .height = -foot.y,
                   .tilt = landing().body.angle,
                   .lateral = outward,
                   .across = toScreen(quarterTurn(section.groundOutward))};
}

ModelSpec rigidSpec() {
    return {.key = "rigid",
            .label = Text::tr("Rigid"),
            .help = Text::tr("Box2D decides, in the section through the landing point."),
            .start = startModel<RigidModel>,
            .describe = describeAll<RigidSettings>,
            .overlays = {&kArcOverlay, &kRegionOverlay, &kLandingOverlay, &kOutcomeOverlay,
                         &kZonesOverlay, &kSectionOverlay, &kSideViewOverlay, &kMassOverlay,
                         &kPivotOverlay, &kContactsOverlay, &kMeterOverlay, &kCourseOverlay},
            .require = box2d::requireEngine,
            .hasHiddenState = true};
}

}  // namespace hillhop::jump
