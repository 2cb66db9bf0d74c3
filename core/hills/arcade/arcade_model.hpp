#pragma once

#include "core/hills/arcade/samples.hpp"
#include "core/hills/arcade/state.hpp"
#include "core/hills/ball_model.hpp"

namespace hillhop::hills {

/// A model that collides with samples.
class ArcadeModel : public BallModelWith<ArcadeState> {
public:
    [[nodiscard]] Pose pose() const final { return {now().centre, now().wrapped, pickUps()}; }
    [[nodiscard]] Ball ballOf(const ArcadeState& state) const final;
    [[nodiscard]] bool isAirborne() const final { return !now().touched; }

    /// The phases of the last step, found by taking it again.
    [[nodiscard]] Trace trace() const;
    /// The samples inside `area` that the ball can collide with.
    [[nodiscard]] virtual std::vector<Vec2> samplesIn(const Rect& area) const;

protected:
    using BallModelWith::BallModelWith;

    [[nodiscard]] std::unique_ptr<Samples> freshSamples() const {
        return Samples::of(*world().ground, world().ball.radius);
    }

    /// Makes the samples that the steps collide with, at the start and for each new world.
    void renewSamples() { samples_ = freshSamples(); }
    [[nodiscard]] Samples& samples() { return *samples_; }

    /// Takes one step of `state` by `rules`, which get the state to change.
    template <class Rules>
    static void stepWith(ArcadeState& state, bool held, const Rules& rules) {
        ++state.frame;
        state.held = held;
        state.touched = false;
        rules(state);
        state.airFrames = state.touched ? 0 : state.airFrames + 1;
        if (state.airFrames == 1) state.liftOff = state.centre;
    }

    /// Like `advance`, but records each phase and changes nothing in the model.
    virtual void traceStep(ArcadeState& state, bool held, Trace& trace) const = 0;

    [[nodiscard]] Vec2 centreOf(const ArcadeState& state) const final { return state.centre; }
    void adapt(ArcadeState& state, const World& former) override;
    void carry(ArcadeState& state, Vec2 centre, double turn) final;
    /// Like `adapt`, with a lift that rounds alike in a mirrored scene.
    void adaptOn(const GroundQuery& ground, ArcadeState& state, const World& former);
    void addEvents(Frame& frame) const override;

private:
    [[nodiscard]] std::optional<Push> largestPush() const final;
    [[nodiscard]] bool hasLanded() const {
        return now().touched && before().airFrames >= kShortestFlight;
    }

    std::unique_ptr<Samples> samples_;  ///< null if the model samples the ground itself
};

template <class Tuning>
using ArcadeModelOf = BallModelOf<ArcadeState, Tuning, ArcadeModel>;

/// An arcade model whose speed v follows `ArcadeRules`.
class RuledModel : public ArcadeModelOf<ArcadeRules> {
public:
    [[nodiscard]] double lawfulGain(const Ball& before, const Ball& now) const final;

protected:
    using BallModelOf::BallModelOf;
};

}  // namespace hillhop::hills
