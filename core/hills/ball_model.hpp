#pragma once

#include <array>
#include <concepts>
#include <memory>
#include <optional>
#include <tuple>

#include "core/base/recording/arc.hpp"
#include "core/hills/ball.hpp"
#include "core/hills/diagnosis/trail.hpp"
#include "core/hills/energy.hpp"
#include "core/hills/world.hpp"
#include "core/params/binder.hpp"
#include "core/sim/model/model.hpp"

namespace hillhop::hills {

/// What the columns of a frame are read from.
struct BallReport {
    Ball ball;
    std::optional<Push> push;  ///< the step's largest push
    double clearance = 0;
    double energy = 0;
    EnergyAccount account{};
    std::optional<std::vector<Touch>> touches{};
};

/// When the ball first entered each kind of zone, in frames.
struct Finish {
    FrameIndex frame = 0;          ///< the present one
    std::optional<double> goal{};  ///< empty if a hazard came first
    std::optional<double> hazard{};
    double hazardX = 0;  ///< unwrapped

    bool operator==(const Finish&) const = default;
};

/// What moves the ball, which decides what it is held to.
enum class Mover {
    Model,   ///< it has rules of its own
    Script,  ///< it should be a real ball, of any bounce
    Log,     ///< it should be a real ball, with the scene's values
};

/// The interface of a hills model, as used by the columns, the fault detectors and the drawing.
class BallModel : public Model {
public:
    /// Called after every step, so a fast model overrides it to avoid building a whole `Ball`.
    [[nodiscard]] Pose pose() const override;
    void report(Frame& frame) const final;
    /// Shows the ground and the ball, and nothing of how they collide.
    [[nodiscard]] std::unique_ptr<Explainer> explainer() const override;

    /// Adds the landings, take-offs and other events that became known in the last step.
    virtual void addEvents(Frame& /*frame*/) const {}

    [[nodiscard]] const World& world() const { return *world_; }
    [[nodiscard]] virtual Ball ball() const = 0;
    /// The ball before the last step.
    [[nodiscard]] virtual Ball ballBefore() const = 0;
    /// The ball on its way from the frame before, at a `blend` of 0, to this one, at 1.
    [[nodiscard]] Ball ballAt(double blend) const;
    [[nodiscard]] virtual const Trail& trail() const = 0;
    [[nodiscard]] virtual const Finish& finish() const = 0;
    [[nodiscard]] virtual Mover mover() const { return Mover::Model; }
    /// The centres that are known at `frame`, the present one: the trail, or all of a log.
    [[nodiscard]] virtual Positions positions(FrameIndex frame) const;
    [[nodiscard]] virtual EnergyAccount energy() const = 0;
    /// The present contacts, or nothing if the model has no forces.
    [[nodiscard]] virtual std::optional<std::vector<Touch>> touches() const { return std::nullopt; }
    /// Whether the ball can never reach ground again.
    [[nodiscard]] bool hasFallen(const Ball& ball) const;
    /// Whether `hasFallen` first became true in the step to `frame`, the present one.
    [[nodiscard]] bool hasJustFallen(FrameIndex frame) const;

    /// The share of a step's gravity that moves the ball within that step: 1 if gravity is added
    /// before the move, and 0.5 on a true parabola. Empty if the ball cannot be picked up.
    [[nodiscard]] virtual std::optional<double> shareOfFall() const { return std::nullopt; }
    /// The most energy that the model's rules can add in the step from `before` to `now`. More is a
    /// surge.
    [[nodiscard]] virtual double lawfulGain(const Ball& before, const Ball& now) const;
    /// How the ball met the ground in `landing`, an event of the last step.
    [[nodiscard]] virtual Arrival arrivalAt(const Event& landing) const;

protected:
    explicit BallModel(const SharedSetup& setup) { enter(setup); }

    /// Moves to another world, and returns the one that it leaves.
    std::shared_ptr<const World> enter(const SharedSetup& setup);

    /// Where the ball starts a step so as to arrive as `placement` says, and its velocity if the
    /// placement sets one.
    [[nodiscard]] Placement startOf(const Placement& placement, bool held) const;

    /// A bound on the ball's speed within the last step, if `placeInStep` knows its way.
    [[nodiscard]] virtual std::optional<double> topSpeedInStep() const { return std::nullopt; }
    /// Brings `finish` up to the end of the last step.
    void passZones(Finish& finish) const;

    /// How often the ball has been picked up, which breaks its trail.
    [[nodiscard]] virtual int pickUps() const = 0;
    [[nodiscard]] virtual std::optional<Push> largestPush() const { return std::nullopt; }

private:
    /// Visits the ball's entries into zones in the last step, which led to `frame`.
    template <class Visit>
    void forEachZoneEvent(FrameIndex frame, const Visit& visit) const;

    std::shared_ptr<const World> world_;
};

/// A hills model whose state is a plain `State`. It calls `begin` in its constructor, and supplies
/// `advance` and `ballOf`.
template <class State>
class BallModelWith : public BallModel {
public:
    void step(bool held) final {
        if (held != ledger_.isDiving()) ledger_.setDiving(world(), ball(), held);
        states_.before = states_.now;
        advance(states_.now, held);
        if (world().terrain.kind == TerrainKind::Formula) stopAtCliff();
        trail_.add(centreOf(states_.now));
        if (world().zoneMap) passZones(finish_);
    }

    void retune(const SharedSetup& setup) final {
        changeWorld(setup, [this](const World& former) { adapt(states_.now, former); });
    }

    void retuneInContact(const SharedSetup& setup, bool held) final {
        if (!touchesInStep(states_.now, held)) return retune(setup);
        changeWorld(setup, [&](const World& former) { keepContact(former, held); });
    }

    void place(const Placement& placement, bool held) final {
        if (!shareOfFall()) return;
        const Placement start = startOf(placement, held);
        const EnergyAccount account = energy();
        dropCaches();
        put(states_.now, start.centre, start.velocity);
        restartTrail();
        ledger_.edit(account, world(), ball());
        ++pickUps_;
    }

    [[nodiscard]] ModelState save() const final {
        return ModelState::of(std::tuple(states_, pickUps_, ledger_, trail_, finish_));
    }

    void restore(const ModelState& state) final {
        std::tie(states_, pickUps_, ledger_, trail_, finish_) =
            state.as<std::tuple<LastStep<State>, int, EnergyLedger, Trail, Finish>>();
        dropCaches();
    }

    [[nodiscard]] EnergyAccount energy() const final { return ledger_.accountOf(world(), ball()); }
    [[nodiscard]] Ball ball() const final { return ballOf(states_.now); }
    [[nodiscard]] Ball ballBefore() const final { return ballOf(states_.before); }
    [[nodiscard]] const Trail& trail() const final { return trail_; }
    [[nodiscard]] const Finish& finish() const final { return finish_; }
    [[nodiscard]] virtual Ball ballOf(const State& state) const = 0;

    [[nodiscard]] const State& now() const { return states_.now; }
    [[nodiscard]] const State& before() const { return states_.before; }

protected:
    using BallModel::BallModel;

    void begin(const State& start) {
        states_ = {start, start};
        ledger_ = {world(), ball()};
        restartTrail();
    }

    /// Called in every step, so a fast model overrides it to avoid the cost of `ballOf`.
    [[nodiscard]] virtual Vec2 centreOf(const State& state) const { return ballOf(state).centre; }
    /// The physics of one frame.
    virtual void advance(State& state, bool held) = 0;
    /// Fits the state to the world after an edit, as by lifting a ball that is now buried.
    virtual void adapt(State& /*state*/, const World& /*former*/) {}
    /// Moves the ball, and gives it any new velocity. Override it together with `shareOfFall`.
    virtual void put(State& /*state*/, Vec2 /*centre*/, std::optional<Vec2> /*velocity*/) {}
    /// Moves the ball with the ground, and turns its velocity clockwise. `adapt` follows.
    virtual void carry(State& state, Vec2 centre, double turn) {
        put(state, centre, rotated(ballOf(state).velocity, turn));
    }
    /// Discards data derived from the state, when the state is changed from outside.
    virtual void dropCaches() {}

    [[nodiscard]] int pickUps() const final { return pickUps_; }

private:
    virtual void loadTuning() = 0;

    /// `fit` makes the state fit the new world, and is given the former one.
    template <class Fit>
    void changeWorld(const SharedSetup& setup, const Fit& fit) {
        const EnergyAccount account = energy();
        const std::shared_ptr<const World> former = enter(setup);
        loadTuning();
        dropCaches();
        fit(*former);
        restartTrail();
        ledger_.edit(account, world(), ball());
    }

    /// Whether a trial step from `state` would touch the ground.
    bool touchesInStep(State state, bool held) {
        dropCaches();
        advance(state, held);
        dropCaches();
        return ballOf(state).contacts > 0;
    }

    /// Keeps the ball in contact across an edit. If the ball only skims the ground, or is now on a
    /// sharper crest, its velocity is turned towards the ground by the least angle that will do.
    void keepContact(const World& former, bool held) {
        const std::optional<ContactShift> shift = world().contactShiftFrom(former, ball());
        const auto carried = [&](double tilt) {
            State state = states_.now;
            if (shift) carry(state, shift->centre, shift->turn + tilt * shift->inwards);
            adapt(state, former);
            return state;
        };
        constexpr std::array kTilts{0.0, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5};
        const auto enough = std::ranges::find_if(
            kTilts, [&](double tilt) { return touchesInStep(carried(tilt), held); });
        states_.now = carried(enough != kTilts.end() ? *enough : 0);
    }

    /// Stops the ball at the wall of a gap in formula ground. The wall is infinitely deep, but the
    /// segments that model it are not.
    void stopAtCliff() {
        const Vec2 centre = centreOf(states_.now);
        const std::optional<double> x =
            world().heights().stopBelowCliff(centreOf(states_.before), centre, world().ball.radius);
        if (!x || !shareOfFall()) return;
        dropCaches();
        put(states_.now, {*x, centre.y}, Vec2(0, ball().velocity.y));
    }

    void restartTrail() {
        const Ball start = ball();
        trail_ = {start.centre, start.velocity};
    }

    int pickUps_ = 0;
    EnergyLedger ledger_;
    LastStep<State> states_{};
    Trail trail_;
    Finish finish_;
};

/// The base of a hills model with a plain `State`, whose own parameters are a `Tuning`.
template <class State, class Tuning,
          std::derived_from<BallModelWith<State>> Base = BallModelWith<State>>
class BallModelOf : public Base {
public:
    [[nodiscard]] const Tuning& tuning() const { return tuning_; }

protected:
    explicit BallModelOf(const SharedSetup& setup)
        : Base(setup), tuning_(settingsFrom<Tuning>(setup->values)) {}

private:
    void loadTuning() final { tuning_ = settingsFrom<Tuning>(this->world().values); }

    Tuning tuning_;
};

}  // namespace hillhop::hills
