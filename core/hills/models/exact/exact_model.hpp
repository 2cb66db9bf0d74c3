#pragma once

#include "core/hills/ball_model.hpp"
#include "core/hills/models/exact/disc.hpp"

namespace hillhop::hills {

class ExactModel final : public BallModelOf<DiscState, Physics> {
public:
    explicit ExactModel(const SharedSetup& setup);

    [[nodiscard]] Pose pose() const override { return {now().now.centre, 0, pickUps()}; }
    [[nodiscard]] std::unique_ptr<Explainer> explainer() const override;
    [[nodiscard]] Ball ballOf(const DiscState& state) const override {
        return ballIn(state.now, state.held);
    }
    [[nodiscard]] Ball ballIn(const Motion& motion, bool held) const;
    [[nodiscard]] std::optional<double> shareOfFall() const override { return 0.5; }
    [[nodiscard]] bool isAirborne() const override {
        return now().now.mode == Mode::Flying && !now().eventful;
    }
    [[nodiscard]] std::optional<Vec2> placeInStep(double share) const override;
    [[nodiscard]] Arrival arrivalAt(const Event& landing) const override;
    [[nodiscard]] std::optional<std::vector<Touch>> touches() const override {
        return touchesIn(now().now);
    }
    [[nodiscard]] std::vector<Touch> touchesIn(const Motion& motion) const;
    [[nodiscard]] const Track& track() const { return disc_.track(); }

    /// The changes of regime in the last step, found by taking it again.
    [[nodiscard]] RegimeChanges changes() const;
    /// In frames from the start of the run.
    [[nodiscard]] double timeOf(const RegimeChange& change) const {
        return static_cast<double>(before().frame) + change.time;
    }

private:
    [[nodiscard]] Vec2 centreOf(const DiscState& state) const override { return state.now.centre; }
    [[nodiscard]] std::optional<double> topSpeedInStep() const override;
    void advance(DiscState& state, bool held) override { disc_.step(state, held, nullptr); }
    void adapt(DiscState& state, const World& former) override;
    void put(DiscState& state, Vec2 centre, std::optional<Vec2> velocity) override;
    void carry(DiscState& state, Vec2 centre, double turn) override;
    void dropCaches() override { disc_ = Disc(world(), tuning()); }
    void addEvents(Frame& frame) const override;

    Disc disc_;
};

}  // namespace hillhop::hills
