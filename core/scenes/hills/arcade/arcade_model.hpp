#pragma once

#include "core/scenes/hills/arcade/state.hpp"
#include "core/scenes/hills/ball_model.hpp"

namespace hillhop::hills {

/// A model that collides with samples. It explains a step by running it again with a trace.
class ArcadeModel : public BallModel {
public:
    [[nodiscard]] std::vector<Phase> phases() const final;

protected:
    /// The state before the last step is kept, so that the step can be traced.
    struct States {
        ArcadeState before;
        ArcadeState now;
    };

    ArcadeModel(SharedWorld world, const States& states)
        : BallModel(std::move(world)), states_(states) {}

    [[nodiscard]] const States& states() const { return states_; }
    [[nodiscard]] ArcadeState& state() { return states_.now; }

    void enterWorld(const Values& values) {
        state().centre = changeWorld(values, state().centre);
        state().largest.isOutdated = true;
    }

    /// Takes one step with `rules`, which get the state to change.
    template <class Rules>
    void stepWith(bool held, const Rules& rules) {
        states_.before = states_.now;
        ArcadeState& state = states_.now;
        open(state, held);
        rules(state);
        state.airFrames = state.touched ? 0 : state.airFrames + 1;
        if (state.airFrames == 1) state.liftOff = state.centre;
    }

    /// Runs the model's rules on `state`, recording them.
    virtual void traceRules(ArcadeState& state, Trace& trace) const = 0;
    /// The samples inside `area` that the ball can collide with.
    [[nodiscard]] virtual std::vector<Vec2> samplesIn(const Rect& area) const = 0;

private:
    static void open(ArcadeState& state, bool held) {
        ++state.frame;
        state.held = held;
        state.touched = false;
    }

    [[nodiscard]] Trace trace() const;
    [[nodiscard]] std::vector<Vec2> samplesToDraw(const Rect& area, double pixel) const;

    [[nodiscard]] Inset magnify(const Rect& bounds, const DrawRequest& request) const;
    /// Whether the last step took the centre underground with no contact.
    [[nodiscard]] bool steppedOverGround() const;

    [[nodiscard]] FrameIndex frameIndex() const final { return states_.now.frame; }
    [[nodiscard]] Ball ballNow() const final;
    [[nodiscard]] Ball ballBefore() const final;
    [[nodiscard]] Ball ballInPhase(std::size_t phase) const final;
    void report(Frame& frame) const final;
    void explainContact(const DrawRequest& request, Explanation& explanation) const final;
    [[nodiscard]] std::vector<Reading> inspectContact(const Instant& instant) const final;

    States states_;
};

}  // namespace hillhop::hills
