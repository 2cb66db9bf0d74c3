#pragma once

#include <memory>
#include <optional>

#include "core/hills/ball_model.hpp"
#include "core/hills/models/script/queries.hpp"
#include "core/sim/script/engine.hpp"

namespace hillhop::hills::scripted {

struct State {
    FrameIndex frame = 0;
    SharedScriptState own{};  ///< the script's `s`; null if `start` failed
    Ball ball{};
    FrameIndex airFrames = 0;  ///< consecutive frames in the air
    Vec2 liftOff{};            ///< the centre in the first frame in the air
    bool hasTouched = false;   ///< whether the ball has ever touched the ground
    std::shared_ptr<const Text> failure{};

    bool operator==(const State& other) const;
};

/// The last step, taken again for a viewer.
struct Replay {
    ScriptTrace trace{};
    bool differs = false;  ///< the replay ended in a different state from the step
};

/// Runs the scene's script. An error does not throw: the ball stops, and `failure` says why.
class ScriptModel final : public BallModelWith<State> {
public:
    explicit ScriptModel(const SharedSetup& setup);

    [[nodiscard]] bool isAirborne() const override { return now().ball.contacts == 0; }
    [[nodiscard]] std::optional<Text> failure() const override;
    [[nodiscard]] std::unique_ptr<Explainer> explainer() const override;
    [[nodiscard]] Ball ballOf(const State& state) const override { return state.ball; }
    /// Most games add gravity before they move.
    [[nodiscard]] Mover mover() const override { return Mover::Script; }
    [[nodiscard]] std::optional<double> shareOfFall() const override { return 1; }

    [[nodiscard]] Replay replay() const;

private:
    void loadTuning() override;
    void advance(State& state, bool held) override;
    void adapt(State& state, const World& former) override;
    void put(State& state, Vec2 centre, std::optional<Vec2> velocity) override;
    void addEvents(Frame& frame) const override;

    [[nodiscard]] ScriptCall callOf(ScriptCall::Function function, const State& state,
                                    Queries& ground) const;
    /// Makes the call, and takes its result or its error into `state`.
    void make(const ScriptCall& call, State& state);
    void readBall(const ScriptCall& call, State& state);
    void stop(State& state, const ScriptError& error) const;

    Script script_;
    std::optional<ScriptRunner> runner_;
    std::shared_ptr<const Values> values_;
    std::optional<Queries> queries_;
};

}  // namespace hillhop::hills::scripted
