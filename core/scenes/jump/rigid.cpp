#include "core/scenes/jump/rigid.hpp"

#include "core/box2d/engine.hpp"
#include "core/scenes/jump/drawing/guides.hpp"
#include "core/scenes/jump/drawing/side_view.hpp"
#include "core/scenes/jump/drawing/zones.hpp"
#include "core/scenes/jump/kind.hpp"
#include "core/scenes/jump/piece_model.hpp"

namespace hillhop::jump {
namespace {

constexpr double kToppleTilt = radians(45);
constexpr int kStillFrames = 5;
/// A piece that bounces or rocks for ever is judged as it is after this long.
constexpr FrameIndex kLongestFall = 1500;

/// In the section: the edge is at the origin, x points away from the box, and y down.
struct RigidFall {
    Section section;
    box2d::Body body;
    double greatestTilt = 0;
    int stillFrames = 0;
};

class RigidModel final : public PieceModel {
public:
    explicit RigidModel(const SharedWorld& world) : PieceModel(world) {}
    RigidModel(SharedWorld world, const Games& games, const RigidFall& fall)
        : PieceModel(std::move(world), games), fall_(fall) {}

    void retune(const Values& values) override {
        PieceModel::retune(values);
        engine_.reset();
    }

    [[nodiscard]] Checkpoint checkpoint() const override {
        return [world = sharedWorld(), games = games(), fall = fall_] {
            return std::make_unique<RigidModel>(world, games, fall);
        };
    }

    [[nodiscard]] std::vector<Phase> phases() const override {
        if (!isAtTouchdown()) return {};
        return {{.key = "section", .label = Text::tr("section"), .featured = true}};
    }

private:
    [[nodiscard]] RigidFall arrivalOf(const Flight& flight) const {
        const Section section =
            world().top.sectionThrough(flight.to - flight.leap.boxNearest(flight.to));
        const Vec2 groundVelocity =
            toGround(flight.to - flight.from) / static_cast<double>(world().jump.flightFrames);
        return {section,
                {.centre = {section.beyond, -world().piece.height / 2},
                 .velocity = {world().jump.carry * dot(groundVelocity, section.groundOutward), 0}}};
    }

    /// During the flight, the start of the one to come.
    [[nodiscard]] RigidFall shownFall() const {
        return game().flight->touchdown ? fall_ : arrivalOf(*game().flight);
    }

    [[nodiscard]] Vec2 footOf(const box2d::Body& body) const {
        return body.centre + rotated({0, world().piece.height / 2}, body.angle);
    }

    void touchDown(Game& game) override {
        fall_ = arrivalOf(*game.flight);
        engine_.reset();
        follow(game);
    }

    void fall(Game& game) override {
        const World& now = world();
        if (!engine_ || (game.frame - 1) % kCheckpointPeriod == 0) {
            engine_ = box2d::blockOnLedge({.size = {2 * now.piece.radius, now.piece.height},
                                           .ledge = {fall_.section.depth, now.box.height},
                                           .material = {now.friction, now.restitution}},
                                          fall_.body);
        }
        fall_.body = engine_->step(now.gravity);
        fall_.greatestTilt = std::max(fall_.greatestTilt, std::abs(fall_.body.angle));
        fall_.stillFrames = isStill() ? fall_.stillFrames + 1 : 0;
        follow(game);

        const bool ended = fall_.stillFrames >= kStillFrames ||
                           game.frame - *game.flight->touchdown >= kLongestFall;
        if (!game.flight->outcome && (ended || fall_.greatestTilt > kToppleTilt)) {
            game.decide(outcomeOf(*game.flight), std::abs(fall_.section.beyond));
        }
        if (ended) game.finish(now);
    }

    [[nodiscard]] bool isOnTop() const {
        // A piece that bounces for ever can be as high as the top, and yet beside the box.
        const bool isOverBox =
            Interval{-fall_.section.depth, 0}.grown(1).contains(fall_.body.centre.x);
        return isOverBox && footOf(fall_.body).y < world().box.height / 2 &&
               std::abs(fall_.body.angle) < 0.02;
    }

    [[nodiscard]] bool isStill() const {
        const box2d::Body& body = fall_.body;
        // With no friction it glides over the floor for ever, and nothing more will happen.
        const bool glides = world().friction == 0 && body.centre.x * body.velocity.x > 0 &&
                            footOf(body).y > world().box.height - 2 * world().piece.radius &&
                            !isOnTop();
        const double motion = std::abs(body.velocity.y) +
                              std::abs(body.spin) * world().piece.height +
                              (glides ? 0 : std::abs(body.velocity.x));
        return body.contactCount > 0 && motion < 0.005 * world().gravity;
    }

    [[nodiscard]] Outcome outcomeOf(const Flight& flight) const {
        const bool toppled = fall_.greatestTilt > kToppleTilt;
        return !toppled && isOnTop() ? flight.leap.standingAt(flight.to)
                                     : missAt(fall_.section.edge, toppled);
    }

    void follow(Game& game) const {
        const Section& section = fall_.section;
        const Vec2 foot = footOf(fall_.body);
        const Vec2 outward = toScreen(section.groundOutward);
        game.stance = {.foot = game.flight->to + outward * (foot.x - section.beyond),
                       .height = -foot.y,
                       .tilt = fall_.body.angle,
                       .lateral = outward,
                       .across = toScreen(quarterTurn(section.groundOutward))};
    }

    /// The one point that it turns about, if it has one.
    static std::optional<Vec2> pivotOf(const box2d::Body& body) {
        if (body.contactCount != 1) return std::nullopt;
        return body.contacts[0].at;
    }

    void drawZones(Picture& picture) const override {
        drawRigidZones(picture, world(), shownLeap());
    }

    void explainLanding(const DrawRequest& request, Explanation& explanation,
                        Picture& marks) const override {
        if (!game().flight) return;
        const Flight& flight = *game().flight;
        const auto [section, body, greatestTilt, stillFrames] = shownFall();
        const Vec2 outward = toScreen(section.groundOutward);
        const Vec2 edge = flight.to - outward * section.beyond;
        if (request.shows(Show::Section)) {
            const double reach = std::max(section.beyond, 0.0) + world().piece.height;
            explanation.backdrop.add(Role::JudgedLine, shape::Line{{edge - outward * section.depth,
                                                                    edge + outward * reach}});
        }
        if (request.shows(Show::Outcome) && flight.outcome)
            drawOutcome(marks, flight.to, *flight.outcome);
        if (request.shows(Show::Landing)) {
            drawMeasure(marks, flight.to, edge, "d", std::abs(section.beyond));
            marks.addPoint(Role::Midpoint, flight.to, "P", kUp);
        }

        SideView view{.depth = section.depth,
                      .mirrored = outward.x < 0,
                      .foot = footOf(body),
                      .tilt = body.angle,
                      .pivot = pivotOf(body),
                      .hasMass = true};
        for (const box2d::Contact& contact : body.touching()) view.contacts.push_back(contact.at);
        explanation.inset = view.draw(world(), request);
    }

    [[nodiscard]] Text sentence() const {
        const std::optional<Outcome> outcome = game().flight->outcome;
        if (!outcome)
            return Text::tr(
                "Box2D decides, in the section through P that is square to the nearest edge.");
        if (stands(*outcome))
            return Text::tr("It came to rest on the top → %1").arg(nameOf(*outcome));
        return (fall_.greatestTilt > kToppleTilt
                    ? Text::tr("Its tilt passed 45° → %1")
                    : Text::tr("It left the top without tilting past 45° → %1"))
            .arg(nameOf(*outcome));
    }

    [[nodiscard]] std::vector<Reading> inspectLanding(const Instant& /*instant*/) const override {
        const RigidFall fall = shownFall();
        return {
            {sentence()},
            {Text::tr("Nearest edge"), Text::verbatim(nameOf(missAt(fall.section.edge, true))),
             Role::JudgedLine},
            Reading::number(Text::tr("P beyond the edge"), fall.section.beyond, Unit::Pixels,
                            Role::Midpoint),
            Reading::number(Text::tr("Mass beyond the edge"), fall.body.centre.x, Unit::Pixels,
                            Role::Mass),
            Reading::number(Text::tr("Greatest tilt"), degrees(fall.greatestTilt), Unit::Degrees),
            {Text::tr("Contacts"), Text::verbatim(std::to_string(fall.body.contactCount)),
             Role::Contact}};
    }

    RigidFall fall_;
    std::unique_ptr<box2d::Engine> engine_;
};

}  // namespace

std::unique_ptr<Model> startRigid(const SharedWorld& world) {
    return std::make_unique<RigidModel>(world);
}

}  // namespace hillhop::jump
