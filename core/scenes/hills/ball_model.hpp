#pragma once

#include <memory>
#include <optional>

#include "core/model/model.hpp"
#include "core/params/binder.hpp"
#include "core/scenes/hills/ball.hpp"
#include "core/scenes/hills/world.hpp"

namespace hillhop::hills {

/// A model of hills, as its columns, its faults and its picture see it.
class BallModel : public Model {
public:
    [[nodiscard]] Pose pose() const final;
    void report(Frame& frame) const final;
    /// Shows the ground and the ball, and nothing of how they collide.
    [[nodiscard]] std::unique_ptr<Explainer> explainer() const override;

    /// Adds the events to `frame`, and returns what its columns are read from.
    BallReport observe(Frame& frame) const;

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] virtual Ball ball() const = 0;
    /// The ball before the last step.
    [[nodiscard]] virtual Ball ballBefore() const = 0;
    /// The most energy that the model's rules can add in such a step. More is a surge.
    [[nodiscard]] virtual double lawfulGain(const Ball& before, const Ball& now) const;

protected:
    explicit BallModel(const SharedSetup& setup) { enter(setup); }

    /// Moves to another world, and returns the one that it leaves.
    std::shared_ptr<const World> enter(const SharedSetup& setup);

    /// Adds the landings, take-offs and other events that became known in the last step.
    virtual void addEvents(Frame& /*frame*/) const {}
    [[nodiscard]] virtual std::optional<Push> largestPush() const { return std::nullopt; }

private:
    std::shared_ptr<const World> world_;
};

/// The base of a hills model whose state is a plain `State`, and whose own parameters are a
/// `Tuning`. The model calls `begin` in its constructor, and supplies `advance` and `ballOf`.
template <class State, class Tuning>
class BallModelOf : public BallModel {
public:
    void step(bool held) final {
        states_.before = states_.now;
        advance(states_.now, held);
    }

    void retune(const SharedSetup& setup) final {
        const std::shared_ptr<const World> former = enter(setup);
        tuning_ = settingsFrom<Tuning>(setup->values);
        dropCaches();
        adapt(states_.now, *former);
    }

    [[nodiscard]] ModelState save() const final { return ModelState::of(states_); }

    void restore(const ModelState& state) final {
        states_ = state.as<LastStep<State>>();
        dropCaches();
    }

    [[nodiscard]] Ball ball() const final { return ballOf(states_.now); }
    [[nodiscard]] Ball ballBefore() const final { return ballOf(states_.before); }
    [[nodiscard]] virtual Ball ballOf(const State& state) const = 0;

    [[nodiscard]] const State& now() const { return states_.now; }
    [[nodiscard]] const State& before() const { return states_.before; }
    [[nodiscard]] const Tuning& tuning() const { return tuning_; }

protected:
    explicit BallModelOf(const SharedSetup& setup)
        : BallModel(setup), tuning_(settingsFrom<Tuning>(setup->values)) {}

    void begin(const State& start) { states_ = {start, start}; }

    /// The physics of one frame.
    virtual void advance(State& state, bool held) = 0;
    /// Fits the state to the world after an edit, as by lifting a ball that is now buried.
    virtual void adapt(State& /*state*/, const World& /*former*/) {}
    /// Forgets what the model keeps beside its state, after an edit or a restore.
    virtual void dropCaches() {}

private:
    Tuning tuning_;
    LastStep<State> states_{};
};

}  // namespace hillhop::hills
