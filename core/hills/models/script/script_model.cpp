#include "core/hills/models/script/script_model.hpp"

#include <tuple>

#include "core/hills/arcade/state.hpp"
#include "core/hills/events.hpp"
#include "core/hills/models/script/explainer.hpp"

namespace hillhop::hills::scripted {
namespace {

using Function = ScriptCall::Function;

/// In px. A rim this near is on the ground, unless the script says otherwise.
constexpr double kTouchingGap = 0.5;

bool isSameState(const SharedScriptState& a, const SharedScriptState& b) {
    return a == b || (a && b && *a == *b);
}

}  // namespace

bool State::operator==(const State& other) const {
    const auto plain = [](const State& state) {
        return std::tie(state.frame, state.ball, state.airFrames, state.liftOff, state.hasTouched);
    };
    return plain(*this) == plain(other) && isSameState(own, other.own) &&
           !failure == !other.failure;
}

ScriptModel::ScriptModel(const SharedSetup& setup)
    : BallModelWith(setup), script_(setup->values.script(setup->values.address(kScriptKey).param)) {
    loadTuning();
    State start{.ball = {.centre = world().ball.start}};
    try {
        runner_.emplace(script_);
        make(callOf(Function::Start, start, *queries_), start);
    } catch (const ScriptError& error) {
        stop(start, error);
    }
    begin(start);
}

void ScriptModel::loadTuning() {
    values_ = std::make_shared<const Values>(world().values);
    queries_.emplace(world());
}

std::optional<Text> ScriptModel::failure() const {
    return now().failure ? std::optional(*now().failure) : std::nullopt;
}

std::unique_ptr<Explainer> ScriptModel::explainer() const {
    return std::make_unique<ScriptExplainer>(*this);
}

ScriptCall ScriptModel::callOf(Function function, const State& state, Queries& ground) const {
    ground.begin(state.ball);
    return {.function = function, .values = values_, .ground = ground, .state = state.own};
}

void ScriptModel::stop(State& state, const ScriptError& error) const {
    state.failure = std::make_shared<const Text>(error.placed(script_, state.frame));
}

void ScriptModel::make(const ScriptCall& call, State& state) {
    try {
        state.own = runner_.value().call(call);
        readBall(call, state);
    } catch (const ScriptError& error) {
        stop(state, error);
    }
}

void ScriptModel::readBall(const ScriptCall& call, State& state) {
    const ScriptBall& told = state.own->ball;
    const double radius = world().ball.radius;
    Ball& ball = state.ball;
    const bool isStep = call.function == Function::Step;
    const Vec2 moved = isStep ? told.centre - ball.centre : Vec2();
    const Vec2 assumed = isStep ? moved : call.placed.velocity.value_or(world().ball.velocity);

    ball.centre = told.centre;
    ball.velocity = told.velocity.value_or(assumed);
    ball.speed = length(ball.velocity);
    ball.angle = told.angle.value_or(ball.angle + moved.x / radius);
    if (isStep) {
        queries_->end(ball);
    } else {
        ball.passage = world().ground->passageAt(ball.centre);
    }
    const bool touches = told.isGrounded
                             ? *told.isGrounded
                             : queries_->nearest(ball.centre, radius + kTouchingGap).has_value();
    ball.contacts = touches ? 1 : 0;
}

void ScriptModel::advance(State& state, bool held) {
    ++state.frame;
    if (state.failure) return;
    state.ball.held = held;
    ScriptCall call = callOf(Function::Step, state, *queries_);
    call.held = held;
    make(call, state);
    if (state.failure) return;

    state.hasTouched = state.hasTouched || state.ball.contacts > 0;
    state.airFrames = state.ball.contacts > 0 ? 0 : state.airFrames + 1;
    if (state.airFrames == 1) state.liftOff = state.ball.centre;
}

void ScriptModel::put(State& state, Vec2 centre, std::optional<Vec2> velocity) {
    if (state.failure) return;
    ScriptCall call = callOf(Function::Place, state, *queries_);
    call.placed = {.centre = centre, .velocity = velocity.value_or(state.ball.velocity)};
    make(call, state);
}

void ScriptModel::adapt(State& state, const World& former) {
    const Vec2 centre = world().unburied(state.ball, former);
    if (centre != state.ball.centre) put(state, centre, std::nullopt);
}

void ScriptModel::addEvents(Frame& frame) const {
    if (now().failure) return;
    const auto time = static_cast<double>(frame.index);
    if (now().airFrames == kShortestFlight && now().hasTouched)
        frame.events.push_back({time - kTakeoffDelay, &kTakeoff, now().liftOff});
    if (now().ball.contacts > 0 && before().airFrames >= kShortestFlight)
        frame.events.push_back({time, &kLanding, now().ball.centre});
}

Replay ScriptModel::replay() const {
    Replay replay;
    if (now().frame == 0 || before().failure) return replay;
    Queries ground(world());
    ScriptCall call = callOf(Function::Step, before(), ground);
    call.held = now().ball.held;
    call.trace = &replay.trace;
    try {
        // A new runner has globals of its own, so that looking at a frame cannot change the run.
        replay.differs = !isSameState(ScriptRunner(script_).call(call), now().own);
    } catch (const ScriptError&) {
        replay.differs = !now().failure;
    }
    return replay;
}

}  // namespace hillhop::hills::scripted
