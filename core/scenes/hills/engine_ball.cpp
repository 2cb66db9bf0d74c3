#include "core/scenes/hills/engine_ball.hpp"

#include "core/box2d/engine.hpp"
#include "core/scenes/hills/contact_view.hpp"
#include "core/scenes/hills/kind.hpp"

namespace hillhop::hills {
namespace {

struct EngineState {
    FrameIndex frame = 0;
    bool held = false;
    box2d::Body body;
    box2d::Body lastTouch{};
    FrameIndex contactFrames = 0;  ///< in a row
};

class EngineBall final : public BallModel {
public:
    struct States {
        EngineState before;
        EngineState now;
    };

    EngineBall(SharedWorld world, const States& states)
        : BallModel(std::move(world)), states_(states) {}

    void step(bool held) override {
        states_.before = states_.now;
        EngineState& state = states_.now;
        const World& now = world();
        if (!engine_ || state.frame % kCheckpointPeriod == 0) {
            engine_ =
                box2d::ballOnGround({.ground = now.ground.get(),
                                     .radius = now.ball.radius,
                                     .inertia = now.material.inertia,
                                     .material = {now.material.friction, now.material.restitution}},
                                    state.body);
        }
        ++state.frame;
        state.held = held;
        state.body = engine_->step(now.gravity.when(held));
        state.contactFrames = state.body.contactCount > 0 ? state.contactFrames + 1 : 0;
        if (state.contactFrames > 0) state.lastTouch = state.body;
    }

    void retune(const Values& values) override {
        engine_.reset();
        states_.now.lastTouch = {};
        box2d::Body& body = states_.now.body;
        body.centre = changeWorld(values, body.centre);
        if (world().material.inertia == 0) body.spin = 0;
    }

    [[nodiscard]] Checkpoint checkpoint() const override {
        return [world = sharedWorld(), states = states_] {
            return std::make_unique<EngineBall>(world, states);
        };
    }

    /// Box2D's own phases cannot be seen from outside.
    [[nodiscard]] std::vector<Phase> phases() const override { return {}; }

private:
    static Ball ballOf(const box2d::Body& body, bool held) {
        return {.centre = body.centre,
                .velocity = body.velocity,
                .speed = length(body.velocity),
                .angle = body.angle,
                .spin = body.spin,
                .contacts = static_cast<int>(body.contactCount),
                .held = held};
    }

    [[nodiscard]] FrameIndex frameIndex() const override { return states_.now.frame; }
    [[nodiscard]] Ball ballNow() const override {
        return ballOf(states_.now.body, states_.now.held);
    }
    [[nodiscard]] Ball ballBefore() const override {
        return ballOf(states_.before.body, states_.before.held);
    }
    [[nodiscard]] Ball ballInPhase(std::size_t /*phase*/) const override { return ballNow(); }

    void report(Frame& frame) const override {
        const auto& [before, now] = states_;
        // Box2D reports a bounce's contact for up to two frames, and a bounce lists its landing
        // only.
        const bool bounced = world().material.restitution > 0 && before.contactFrames <= 2;
        const auto add = [&](Happening what) {
            frame.events.push_back(eventOf(what, static_cast<double>(frame.index), frame.pose.at));
        };
        const bool startedOnGround =
            frame.index == 1 && world().clearance(before.body.centre) < 1e-6;
        if (now.contactFrames == 1 && !startedOnGround) add(Happening::Landing);
        if (now.contactFrames == 0 && before.contactFrames > 0 && !bounced) add(Happening::Takeoff);
    }

    [[nodiscard]] ContactView view() const {
        const EngineState& now = states_.now;
        ContactView view{.ball = ballOf(now.lastTouch, now.held), .current = now.contactFrames > 0};
        for (const box2d::Contact& contact : now.lastTouch.touching())
            view.touches.push_back({contact.at, contact.normal, contact.support});
        return view;
    }

    void explainContact(const DrawRequest& request, Explanation& explanation) const override {
        view().explain(world(), request, explanation);
    }

    [[nodiscard]] std::vector<Reading> inspectContact(const Instant& /*instant*/) const override {
        return view().inspect(world(), states_.now.contactFrames > 0
                                           ? Text::tr("Box2D sees the hill as flat facets, and the "
                                                      "ball loses a little energy at each.")
                                           : Text::tr("Box2D adds gravity to the velocity, then "
                                                      "moves the ball in a straight line."));
    }

    States states_;
    std::unique_ptr<box2d::Engine> engine_;
};

}  // namespace

std::unique_ptr<Model> startEngineBall(const SharedWorld& world) {
    const EngineState start{
        .body = {.centre = world->liftedStart(), .velocity = world->ball.velocity}};
    return std::make_unique<EngineBall>(world, EngineBall::States{start, start});
}

}  // namespace hillhop::hills
