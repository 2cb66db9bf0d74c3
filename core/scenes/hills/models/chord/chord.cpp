#include "core/scenes/hills/models/chord/chord.hpp"

#include <utility>

#include "core/scenes/hills/arcade/arcade_explainer.hpp"
#include "core/scenes/hills/arcade/overlays.hpp"
#include "core/scenes/hills/models/chord/samples.hpp"
#include "core/terrain/nearest.hpp"

namespace hillhop::hills {
namespace {

constexpr int kMostExtraPasses = 8;
constexpr double kWallSlope = 5.671281819617709;  // tan 80°
/// A gentler chord is level. On a crest, rounding alone would otherwise decide on a gain of speed.
constexpr double kLevelSlope = 1e-7;
/// Above this many sub-steps it pays to ask whether the ball is anywhere near the ground.
constexpr double kManySubSteps = 16;
// A ball has stalled if it turns back this often, within this many frames of contact, and gets less
// than this many px further.
constexpr int kStallReversals = 4;
constexpr int kStallFrames = 32;
constexpr double kStallProgress = 2;

struct ChordSettings {
    double impact = 0;
};

void describe(Binder& bind, ChordSettings& settings) {
    bind.number(settings.impact,
                {.key = "arcade.impact",
                 .label = Text::tr("Impact"),
                 .help = Text::tr("How much more a crash costs than a graze. At 1, "
                                  "landing square on takes all the speed."),
                 .valid = {0, 10},
                 .slider = {0, 1}});
}

void setSpeed(ArcadeState& state, const World& world, double speed) {
    state.speed = world.speed.clamp(speed);
    state.heading = state.direction * state.speed;
}

bool isResting(const ArcadeState& state) {
    return state.progress == Progress::AtWall || state.progress == Progress::Stalled;
}

class ChordStep {
public:
    ChordStep(const ArcadeModel& model, double impact, SampleWindow& samples, ArcadeState& state,
              Trace* trace)
        : world_(model.world()),
          rules_(model.tuning()),
          impact_(impact),
          samples_(samples),
          state_(state),
          trace_(trace),
          radius_(world_.ball.radius),
          travel_(world_.ball.velocity.x < 0 ? -1 : 1) {}

    void run() {
        const Vec2 start = state_.centre;
        const bool wasResting = isResting(state_);
        state_.fall += world_.gravity.when(state_.held);
        for (double remaining = 1; remaining > 0; ++subStep_) {
            remaining -= move(remaining);
            collide();
        }
        if (wasResting) {
            // The step is still taken, so that its contacts can be shown.
            state_.centre = start;
            state_.fall = 0;
        } else {
            watchForStall(state_.centre.x - start.x);
        }
        state_.angle += (state_.centre.x - start.x) / radius_;
        setSpeed(state_, world_, state_.speed - rules_.decay);
    }

private:
    /// Returns the share of the frame that it took.
    double move(double remaining) {
        const bool free = state_.progress == Progress::Free;
        const Vec2 velocity = free ? state_.velocity() : Vec2(0, state_.fall);
        double share = remaining;
        if (lengthSquared(velocity * remaining) > square(radius_ / 2)) {
            const double parts = std::ceil(length(velocity) * remaining / (radius_ / 2) - 1e-9);
            share = remaining / parts;
            if (parts > kManySubSteps) share = std::max(share, clearShare(velocity, remaining));
        }
        state_.centre += velocity * share;
        pass_ = 0;
        record(PhaseKind::Move);
        return share;
    }

    /// How much of the frame can pass with the ball surely clear of the ground.
    [[nodiscard]] double clearShare(Vec2 velocity, double remaining) const {
        const double gap = std::floor(signedDistance(*world_.ground, state_.centre) - radius_);
        return std::min(remaining, gap / length(velocity));
    }

    void collide() {
        if (samples_.isWellAbove(state_.centre)) {
            record(PhaseKind::Detect);
            return;
        }
        const double tolerated = square(radius_ - std::min(0.5, radius_ / 20));
        for (; pass_ <= kMostExtraPasses; ++pass_) {
            const PointRuns& runs =
                samples_.detect(state_.centre, travel_, pass_ == 0 ? square(radius_) : tolerated);
            if (runs.empty()) break;
            resolve(runs.all());
        }
        if (pass_ == 0) record(PhaseKind::Detect);
        if (samples_.isUnderground(state_.centre)) {
            state_.centre = liftedClear(*world_.ground, state_.centre, radius_);
            record(PhaseKind::Lift);
        }
    }

    void resolve(std::span<const PointRun> runs) {
        const Vec2 found = state_.centre;
        for (const PointRun& run : runs) {
            Construction built{.centre = state_.centre,
                               .found = found,
                               .a = run.a,
                               .b = run.b,
                               .anchor = (run.a + run.b) / 2.0,
                               .points = run.points};
            const bool deepest = &run == runs.data();
            if (deepest) record(PhaseKind::Detect, built);
            if (pass_ == 0) takeDirection(built, deepest);
            correct(built);
        }
    }

    /// The ground's slope, as dy for each px of travel: above 0 is downhill.
    [[nodiscard]] double descent(const Construction& built) const {
        if (built.points > 1) return travel_ * (built.b.y - built.a.y) / (built.b.x - built.a.x);
        const double reach = std::min(world_.terrain.spacing, radius_ / 4);
        const Terrain& ground = *world_.ground;
        return travel_ * (ground.height(built.a.x + reach) - ground.height(built.a.x - reach)) /
               (2 * reach);
    }

    /// A floor and the wall that rises from it can make one run, with a gentle chord.
    [[nodiscard]] bool endsOnWall(const Construction& built) const {
        const Vec2 front = travel_ > 0 ? built.b : built.a;
        if (front.y > built.centre.y) return false;
        const Terrain& ground = *world_.ground;
        return travel_ * ground.segment(ground.segmentIndexAt(front.x)).jet(front.x).slope <
               -kWallSlope;
    }

    void takeDirection(const Construction& built, bool deepest) {
        const double measured = descent(built);
        const double slope = std::abs(measured) < kLevelSlope ? 0 : measured;
        SlopeKind slopeKind = SlopeKind::AlreadyJudged;
        if (slope < -kWallSlope || endsOnWall(built)) {
            slopeKind = SlopeKind::Wall;
            hitWall();
        } else if (state_.progress != Progress::Free) {
            landBlocked(slope);
        } else if (deepest) {
            slopeKind = steer(slope);
        }
        if (deepest) record(PhaseKind::Chord, built, slopeKind, travel_ * slope);
    }

    SlopeKind steer(double slope) {
        state_.direction = Vec2(travel_, slope) / std::sqrt(1 + square(slope));
        const SlopeKind slopeKind = speedJudged_ ? SlopeKind::AlreadyJudged : judgeSpeed(slope);
        speedJudged_ = true;
        setSpeed(state_, world_, state_.speed);
        state_.fall = 0;
        return slopeKind;
    }

    SlopeKind judgeSpeed(double slope) {
        const Vec2 velocity = state_.velocity();
        if (slope > 0) {
            state_.speed = speedDownhill(world_, rules_, state_);
        } else if (slope < 0 && velocity.x != 0) {
            const double factor = std::clamp(likeness(velocity.y / velocity.x, slope), 0.0, 1.0);
            state_.speed = speedUphill(world_, rules_, state_, factor);
        }
        if (state_.airFrames >= kShortestFlight) {
            const double cosine = dot(unitOr(velocity, state_.direction), state_.direction);
            state_.speed -= impact_ * state_.speed * (1 - cosine);
        }
        if (slope == 0) return SlopeKind::Level;
        return slope > 0 ? SlopeKind::Downhill : SlopeKind::Uphill;
    }

    void hitWall() {
        touchedWall_ = true;
        if (state_.progress != Progress::Free) return;
        state_.progress = Progress::Blocked;
        state_.fall = std::max(0.0, state_.velocity().y);
    }

    /// A blocked ball has met ground that holds it: at the wall's foot it rests, elsewhere rolls
    /// on.
    void landBlocked(double slope) {
        state_.fall = 0;
        if (state_.progress != Progress::Blocked) return;
        state_.progress = touchedWall_ || slope < -1 ? Progress::AtWall : Progress::Free;
    }

    void correct(Construction& built) {
        const Vec2 outward = built.centre - built.anchor;
        const double apart = length(outward);
        if (apart < radius_) {
            built.push = apart > 0 ? outward * ((radius_ - apart) / apart) : kUp * radius_;
        }
        state_.centre += built.push;
        if (!state_.touched || lengthSquared(built.push) > lengthSquared(state_.largest.push)) {
            state_.largest = built;
        }
        state_.touched = true;
        record(PhaseKind::Correct, built);
    }

    void watchForStall(double moved) {
        Odometer& odometer = state_.odometer;
        if (moved * std::exchange(odometer.lastMove, moved) < 0) ++odometer.reversals;
        if (odometer.reversals == 0) return;
        odometer.net += moved;
        if (!state_.touched) return;
        const bool due = odometer.reversals >= kStallReversals;
        if (due && std::abs(odometer.net) < kStallProgress && state_.progress == Progress::Free)
            state_.progress = Progress::Stalled;
        if (due || ++odometer.contactFrames == kStallFrames) odometer = {.lastMove = moved};
    }

    void record(PhaseKind kind) {
        if (trace_ != nullptr)
            record(kind,
                   {.centre = state_.centre, .found = state_.centre, .anchor = state_.centre});
    }

    void record(PhaseKind kind, const Construction& built, SlopeKind slopeKind = {},
                double slope = 0) {
        if (trace_ != nullptr)
            trace_->push_back({kind, subStep_, pass_, state_, built, slopeKind, slope});
    }

    const World& world_;
    const ArcadeRules& rules_;
    double impact_;
    SampleWindow& samples_;
    ArcadeState& state_;
    Trace* trace_;
    double radius_;
    double travel_;
    int subStep_ = 0;
    int pass_ = 0;
    bool speedJudged_ = false;
    bool touchedWall_ = false;
};

class ChordModel final : public ArcadeModel {
public:
    explicit ChordModel(const SharedSetup& setup)
        : ArcadeModel(setup),
          settings_(settingsFrom<ChordSettings>(setup->values)),
          samples_(freshSamples()) {
        ArcadeState start{.centre = world().liftedStart(),
                          .direction = unitOr(world().ball.velocity, {1, 0})};
        setSpeed(start, world(), length(world().ball.velocity));
        begin(start);
    }

    [[nodiscard]] std::unique_ptr<Explainer> explainer() const override {
        constexpr PushRule kRule{
            true, Text::phrase(
                      "The ball is pushed out by C→D, until the midpoint D of AB is on its rim.")};
        return std::make_unique<ArcadeExplainer>(*this, kRule);
    }

    [[nodiscard]] std::vector<Vec2> samplesIn(const Rect& area) const override {
        return freshSamples().samplesIn(area);
    }

private:
    void takeStep(ArcadeState& state, bool held, SampleWindow& samples, Trace* trace) const {
        // Other gravity may free a stalled ball, but never one at a wall.
        if (state.progress == Progress::Stalled && held != state.held)
            state.progress = Progress::Free;
        stepWith(state, held, [&](ArcadeState& opened) {
            ChordStep(*this, settings_.impact, samples, opened, trace).run();
        });
    }

    void advance(ArcadeState& state, bool held) override {
        takeStep(state, held, samples_, nullptr);
    }

    void traceStep(ArcadeState& state, bool held, Trace& trace) const override {
        SampleWindow samples = freshSamples();
        takeStep(state, held, samples, &trace);
    }

    void adapt(ArcadeState& state, const World& former) override {
        ArcadeModel::adapt(state, former);
        settings_ = settingsFrom<ChordSettings>(world().values);
        samples_ = freshSamples();
        state.progress = Progress::Free;
        setSpeed(state, world(), state.speed);
    }

    [[nodiscard]] SampleWindow freshSamples() const {
        return {*world().ground, world().ball.radius};
    }

    ChordSettings settings_;
    SampleWindow samples_;
};

}  // namespace

ModelSpec chordSpec() {
    return {
        .key = "chord",
        .label = Text::tr("Chord"),
        .help = Text::tr("The chord AB steers the ball, and its midpoint D pushes the ball out."),
        .start = startModel<ChordModel>,
        .describe = describeAll<ArcadeRules, ChordSettings>,
        .overlays = arcadeOverlays(),
        .isDefault = true};
}

}  // namespace hillhop::hills
