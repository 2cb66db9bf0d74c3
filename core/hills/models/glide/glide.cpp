#include "core/hills/models/glide/glide.hpp"

#include "core/hills/arcade/overlays.hpp"
#include "core/hills/events.hpp"
#include "core/hills/models/glide/explainer.hpp"

namespace hillhop::hills {

namespace glide {

void describe(Binder& bind, Tuning& tuning) {
    for (const auto* key : {"terrain.spacing", "speed.min", "speed.max"}) bind.uses(key);
    bind.group(Text::tr("Landing"));
    bind.number(tuning.impact, impactParam());
    bind.number(
        tuning.drag,
        {.key = "glide.drag",
         .label = Text::tr("Drag on the ground"),
         .help = Text::tr("The share of speed lost in each frame on the ground."),
         .unit = Unit::PerFrame,
         .valid = {0, 1},
         .slider = {0, 0.05},
         .isMain = true,
         .siHelp = Text::tr("The rate at which speed is lost on the ground, as a share of it.")});
}

namespace {

constexpr EventType kPerfect{"perfect", Text::phrase("Perfect landing")};

void wake(ArcadeState& state) {
    state.isAtRest = false;
    state.shake = {};
}

class GlideModel final : public ArcadeModelOf<Tuning> {
public:
    explicit GlideModel(const SharedSetup& setup)
        : BallModelOf(setup), ground_(world().arcadeQuery()) {
        renewSamples();
        ArcadeState start{.centre = ground_.lifted(world().ball.start)};
        start.passage = world().ground->passageAt(start.centre);
        launch(start, world().ball.velocity);
        begin(start);
    }

    [[nodiscard]] std::unique_ptr<Explainer> explainer() const override {
        return std::make_unique<GlideExplainer>(*this);
    }
    [[nodiscard]] std::optional<double> shareOfFall() const override { return 0.5; }

    [[nodiscard]] Arrival arrivalAt(const Event& /*landing*/) const override {
        return now().arrival;
    }

    [[nodiscard]] double lawfulGain(const Ball& before, const Ball& now) const override {
        const double lowest = world().speed.from;
        return BallModel::lawfulGain(before, now) + lowest * (lowest / 2 + world().gravity.normal);
    }

private:
    /// Sets the velocity, and with it the direction of travel.
    void launch(ArcadeState& state, Vec2 velocity) const {
        state.speed = std::min(length(velocity), world().speed.to);
        state.heading =
            state.speed < length(velocity) ? state.speed * unitOr(velocity, {}) : velocity;
        state.travel = velocity.x < 0 ? -1 : 1;
        state.direction = {state.travel, 0};
    }

    void stepOn(GroundQuery& ground, Samples& samples, ArcadeState& state, bool held,
                Trace* trace) const {
        const bool wasOnGround = state.touched;
        stepWith(state, held, [&](ArcadeState& opened) {
            takeStep({world(), tuning(), ground, samples, trace}, opened, wasOnGround);
        });
    }

    void advance(ArcadeState& state, bool held) override {
        stepOn(ground_, samples(), state, held, nullptr);
    }

    void traceStep(ArcadeState& state, bool held, Trace& trace) const override {
        GroundQuery ground = ground_;
        stepOn(ground, *freshSamples(), state, held, &trace);
    }

    void put(ArcadeState& state, Vec2 centre, std::optional<Vec2> velocity) override {
        state.centre = centre;
        state.largest = {};
        state.passage = world().ground->passageAt(centre);
        state.touched = false;
        wake(state);
        if (velocity) launch(state, *velocity);
    }

    void adapt(ArcadeState& state, const World& former) override {
        ground_ = world().arcadeQuery();
        renewSamples();
        adaptOn(ground_, state, former);
        wake(state);
        // A sub-step's length is reckoned from the highest speed.
        if (state.speed <= world().speed.to) return;
        state.heading *= world().speed.to / state.speed;
        state.speed = world().speed.to;
    }

    void addEvents(Frame& frame) const override {
        ArcadeModel::addEvents(frame);
        const bool landed = !frame.events.empty() && frame.events.back().type == &kLanding;
        if (landed && now().arrival.isPerfect(world().grace))
            frame.events.push_back({frame.events.back().time, &kPerfect, now().centre});
    }

    GroundQuery ground_;
};

}  // namespace
}  // namespace glide

ModelSpec glideSpec() {
    return {.key = "glide",
            .label = Text::tr("Glide"),
            .help = Text::tr("The chord method with momentum: a dive pays, as in the game."),
            .start = startModel<glide::GlideModel>,
            .describe = describeAll<glide::Tuning>,
            .events = {&glide::kPerfect},
            .overlays = arcadeOverlays(),
            .mainKeys = {"gravity.normal", "gravity.dive", "glide.grace"}};
}

}  // namespace hillhop::hills
