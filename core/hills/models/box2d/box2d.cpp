#include "core/hills/models/box2d/box2d.hpp"

#include "core/adapters/box2d/engine.hpp"
#include "core/hills/events.hpp"
#include "core/hills/physical/contact_view.hpp"
#include "core/hills/physical/physics.hpp"

namespace hillhop::hills {
namespace {

struct EngineState {
    FrameIndex frame = 0;
    bool held = false;
    box2d::Body body;
    FrameIndex contactFrames = 0;  ///< consecutive frames in contact

    bool operator==(const EngineState&) const = default;
};

std::vector<Touch> touchesOf(const box2d::Body& body) {
    std::vector<Touch> touches;
    for (const box2d::Contact& contact : body.touching())
        touches.push_back(
            {contact.at, contact.normal, contact.support, contact.friction, contact.belt});
    return touches;
}

class EngineBall final : public BallModelOf<EngineState, Physics> {
public:
    explicit EngineBall(const SharedSetup& setup) : BallModelOf(setup) {
        const Vec2 centre = world().liftedStart();
        begin({.body = {.centre = centre,
                        .velocity = world().ball.velocity,
                        .spin = tuning().spinAtStart(),
                        .passage = world().ground->passageAt(centre)}});
    }

    [[nodiscard]] std::unique_ptr<Explainer> explainer() const override;

    [[nodiscard]] bool isAirborne() const override { return now().contactFrames == 0; }
    [[nodiscard]] std::optional<double> shareOfFall() const override { return 1; }
    [[nodiscard]] std::optional<std::vector<Touch>> touches() const override {
        return touchesOf(now().body);
    }

    [[nodiscard]] Ball ballOf(const EngineState& state) const override {
        const box2d::Body& body = state.body;
        return {.centre = body.centre,
                .velocity = body.velocity,
                .speed = length(body.velocity),
                .angle = body.angle,
                .spin = body.spin,
                .spinEnergy = tuning().spinEnergy(body.spin, world().ball.radius),
                .inertia = tuning().inertia,
                .contacts = static_cast<int>(body.contactCount),
                .held = state.held,
                .passage = body.passage,
                .work = body.work};
    }

private:
    box2d::Engine& engineFor(const EngineState& state) {
        if (!engine_ || state.frame % kCheckpointPeriod == 0) {
            engine_ = box2d::ballOnGround({.ground = world().ground.get(),
                                           .radius = world().ball.radius,
                                           .inertia = tuning().inertia,
                                           .material = tuning().material,
                                           .air = tuning().air},
                                          state.body);
        }
        return *engine_;
    }

    /// Free fall as Box2D integrates it, without the sub-steps that an ever higher speed would
    /// need.
    box2d::Body fallOn(box2d::Body body, double gravity) {
        engine_.reset();
        const double slowing =
            std::exp(tuning().air.damping) + tuning().air.drag * length(body.velocity);
        body.velocity.y += gravity;
        body.velocity /= slowing;
        body.centre += body.velocity;
        body.angle += body.spin;
        return body;
    }

    void advance(EngineState& state, bool held) override {
        const double gravity = world().gravity.when(held);
        state.body =
            hasFallen(ballOf(state)) ? fallOn(state.body, gravity) : engineFor(state).step(gravity);
        ++state.frame;
        state.held = held;
        state.contactFrames = state.body.contactCount > 0 ? state.contactFrames + 1 : 0;
    }

    void adapt(EngineState& state, const World& former) override {
        state.body.centre = world().unburied(ballOf(state), former);
        if (tuning().inertia == 0) state.body.spin = 0;
    }

    void put(EngineState& state, Vec2 centre, std::optional<Vec2> velocity) override {
        const box2d::Body& body = state.body;
        state = {.frame = state.frame,
                 .held = state.held,
                 .body = {centre, velocity.value_or(body.velocity), body.angle, body.spin}};
        state.body.passage = world().ground->passageAt(centre);
    }

    void carry(EngineState& state, Vec2 centre, double turn) override {
        state.body.centre = centre;
        state.body.velocity = rotated(state.body.velocity, turn);
    }

    void dropCaches() override { engine_.reset(); }

    void addEvents(Frame& frame) const override {
        const auto add = [&](const EventType& type) {
            frame.events.push_back({static_cast<double>(frame.index), &type, frame.pose.at});
        };
        const bool startedOnGround =
            frame.index == 1 && world().query().clearance(before().body.centre) < 1e-6;
        if (now().contactFrames == 1 && !startedOnGround) add(kLanding);
        if (now().contactFrames == 0 && before().contactFrames > 0 && !hasBounced()) add(kTakeoff);
    }

    /// Box2D reports a bounce's contact for up to two frames, and a bounce has no take-off.
    [[nodiscard]] bool hasBounced() const {
        if (before().contactFrames > 2) return false;
        const auto met = world()
                             .query(before().body.passage)
                             .nearest(before().body.contacts[0].at, world().ball.radius);
        return tuning().materialOf(met ? met->surface : nullptr).restitution > 0;
    }

    std::unique_ptr<box2d::Engine> engine_;
};

/// Shows Box2D's contacts, but no phases: those cannot be observed from outside the engine.
class EngineExplainer final : public BallExplainer {
public:
    explicit EngineExplainer(const EngineBall& model)
        : BallExplainer(model), view_{model.ball(), touchesOf(model.now().body)} {}

private:
    void explainContact(const DrawRequest& request, Explanation& explanation) const override {
        view_.draw(explanation.foreground, world(), ballAt(request.instant), request);
        explanation.inset = view_.magnify(world(), request);
    }

    [[nodiscard]] std::vector<Reading> inspectContact(const Instant& /*instant*/) const override {
        return view_.inspect(world(), !view_.touches.empty()
                                          ? Text::tr("Box2D sees the hill as flat facets, and the "
                                                     "ball loses a little energy at each.")
                                          : Text::tr("Box2D adds gravity to the velocity, then "
                                                     "moves the ball in a straight line."));
    }

    ContactView view_;
};

std::unique_ptr<Explainer> EngineBall::explainer() const {
    return std::make_unique<EngineExplainer>(*this);
}

}  // namespace

ModelSpec box2dSpec() {
    return {.key = "box2d",
            .label = Text::tr("Box2D"),
            .help = Text::tr("What a game engine does, on facets."),
            .start = startModel<EngineBall>,
            .describe =
                [](Binder& bind) {
                    bind.uses("terrain.spacing");
                    describeAll<Physics>(bind);
                },
            .overlays = contactOverlays(),
            .mainKeys = {"gravity.normal"},
            .require = box2d::requireEngine,
            .hasHiddenState = true};
}

}  // namespace hillhop::hills
