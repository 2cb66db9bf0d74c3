#include "core/hills/models/chord/step.hpp"

#include "core/hills/diagnosis/faults.hpp"
#include "core/hills/models/chord/stopping.hpp"

namespace hillhop::hills {
namespace {

constexpr int kMostExtraPasses = 8;
constexpr int kMostCurvePasses = 16;
constexpr double kWallSlope = 5.671281819617709;  // tan 80°
/// A gentler chord is level. On a crest, rounding alone would otherwise decide on a gain of speed.
constexpr double kLevelSlope = 1e-7;
/// Above this many sub-steps it pays to ask whether the ball is anywhere near the ground.
constexpr double kManySubSteps = 16;
/// A blocked ball that drops by less than this share of `fall` is stuck between walls.
constexpr double kLeastDropShare = 0.1;

/// One frame: the method, in sub-steps, with the rules of speed and the guards around it.
class ChordStep {
public:
    ChordStep(const ChordContext& context, Samples& samples, ArcadeState& state, Trace* trace)
        : world_(context.world),
          rules_(context.rules),
          impact_(context.impact),
          ground_(context.ground),
          samples_(samples),
          state_(state),
          trace_(trace),
          radius_(world_.ball.radius),
          travel_(ground_.travel()),
          isHeightField_(world_.ground->isHeightField()),
          start_(state.centre) {}

    void run() {
        if (state_.hasStopped()) {
            slideToRest(world_, ground_, state_);
            state_.touched ? record(PhaseKind::Slide, state_.largest) : record(PhaseKind::Slide);
        } else {
            roll();
        }
        state_.angle += (state_.centre.x - start_.x) / radius_;
        setSpeed(state_, world_, state_.speed - rules_.decay);
    }

private:
    void roll() {
        const bool wasBlocked = state_.progress == Progress::Blocked;
        state_.fall += world_.gravity.when(state_.held);
        const double fall = state_.fall;
        for (double remaining = 1; remaining > 0 && !state_.hasStopped(); ++subStep_) {
            remaining -= move(remaining);
            collide();
            ground_.follow(state_.centre);
        }
        const Vec2 moved = state_.centre - start_;
        const bool isBlocked = state_.progress == Progress::Blocked;
        const bool stalled = hasStalled(state_, moved.x, ground_);
        if (isBlocked && moved.y >= kLeastDropShare * fall) return;
        if (stalled || (wasBlocked && isBlocked && state_.touched)) stop();
    }

    void stop() {
        if (state_.progress == Progress::Free) state_.progress = Progress::Stalled;
        if (state_.progress == Progress::Blocked) state_.progress = Progress::AtWall;
        state_.fall = 0;
    }

    /// Moves by one sub-step, and returns the share of the frame that it took.
    double move(double remaining) {
        const Vec2 velocity = state_.velocity();
        const double pace = length(velocity);
        double share = remaining;
        safe_ = state_.centre;
        if (lengthSquared(velocity * remaining) > square(radius_ / 2)) {
            const double parts = std::ceil(pace * remaining / (radius_ / 2) - 1e-9);
            share = remaining / parts;
            if (const double clear = parts > kManySubSteps ? clearShare(pace, remaining) : 0;
                clear > share) {
                share = clear;
                safe_ += velocity * share;
            }
        }
        state_.centre = method::move(state_.centre, velocity, share);
        path_ += pace * share;
        pass_ = 0;
        record(PhaseKind::Move);
        return share;
    }

    /// How much of the frame can pass with the ball surely clear of the ground.
    [[nodiscard]] double clearShare(double pace, double remaining) const {
        return std::min(remaining, std::floor(ground_.clearance(state_.centre)) / pace);
    }

    void collide() {
        // A ball that has only just left the ground is seldom far from it.
        if (state_.airFrames > 0 && samples_.isWellClear(state_.centre)) {
            record(PhaseKind::Detect);
            return;
        }
        const Vec2 unpushed = state_.centre;
        const double tolerated = square(radius_ - samples_.tolerance());
        for (; pass_ <= kMostExtraPasses; ++pass_) {
            const PointRuns& runs = samples_.detect(state_.centre, ground_.passage(), travel_,
                                                    pass_ == 0 ? square(radius_) : tolerated);
            if (runs.empty()) break;
            resolve(runs.all());
        }
        const bool mayBeSunk = pass_ > kMostExtraPasses || samples_.canHideGround();
        if (pass_ == 0) {
            record(PhaseKind::Detect);
        } else if (hasLeapt() || (mayBeSunk && samples_.isUnderground(state_.centre))) {
            takeBack(unpushed, PhaseKind::TakeBack);
            meetCurve();
            return;
        }
        if (mayBeSunk) meetCurve();
    }

    /// Whether pushes have carried the ball further than its moves account for. Within r of
    /// `safe_`, a disc that is not sunk overlaps the disc at `safe_`, so no ground lies between
    /// them.
    [[nodiscard]] bool hasLeapt() const {
        if (lengthSquared(state_.centre - safe_) > square(radius_)) return true;
        const double movedSquared = lengthSquared(state_.centre - start_);
        return movedSquared > square(path_ + 1) &&
               movedSquared > square(std::min(path_ + 1 + length(state_.largest.push),
                                              joltingMove(path_, radius_)));
    }

    /// Corrects from ground that lies between the samples. If that fails the ball is wedged.
    void meetCurve() {
        const double reach = radius_ - samples_.deepestSink();
        std::optional<GroundContact> point = ground_.nearest(state_.centre, reach);
        if (!point) return;
        for (int tries = 0; point && tries < kMostCurvePasses; ++tries) {
            pass_ = std::max(pass_, 1) + std::min(tries, 1);
            Construction built = Construction::atPoint(state_.centre, point->at);
            record(PhaseKind::Curve, built);
            if (tries == 0) takeDirection(built, descent(*point), true);
            correct(built);
            point = ground_.nearest(state_.centre, reach);
        }
        if (!point && !hasLeapt()) return;
        stop();
        takeBack(safe_, PhaseKind::Wedge);
    }

    void takeBack(Vec2 to, PhaseKind kind) {
        state_.centre = to;
        record(kind);
    }

    void resolve(std::span<const CollisionPoints> runs) {
        const Vec2 found = state_.centre;
        for (const CollisionPoints& run : runs) {
            Construction built = Construction::of(run, state_.centre, found);
            const bool deepest = &run == runs.data();
            if (deepest) record(PhaseKind::Detect, built);
            if (pass_ == 0) takeDirection(built, descent(built), deepest);
            correct(built);
        }
    }

    /// The ground's slope, as dy for each px of travel: above 0 is downhill.
    [[nodiscard]] double descent(const Construction& built) const {
        if (!isHeightField_) {
            const Vec2 outward =
                built.points > 1 ? quarterTurn(built.a - built.b) : built.centre - built.a;
            return descent(GroundContact{.normal = unitOr(outward, kUp)});
        }
        if (built.points > 1) return travel_ * method::slope(built.a, built.b);
        const double reach = std::min(world_.terrain.spacing, radius_ / 4);
        const Terrain& ground = world_.heights();
        return travel_ * (ground.height(built.a.x + reach) - ground.height(built.a.x - reach)) /
               (2 * reach);
    }

    /// A floor and the wall that rises from it can make one run, with a gentle chord.
    [[nodiscard]] bool endsOnWall(const Construction& built) const {
        const Vec2 front = travel_ > 0 ? built.b : built.a;
        if (!isHeightField_ || front.y > built.centre.y) return false;
        return ground_.descentAt(front.x) < -kWallSlope;
    }

    /// The slope of the tangent at `point`, as dy for each px of travel. An underside is a wall.
    [[nodiscard]] double descent(const GroundContact& point) const {
        if (point.facesDown()) return -1 / kLevelSlope;
        return travel_ * point.normal.x / std::max(-point.normal.y, kLevelSlope);
    }

    [[nodiscard]] bool facesWall() const {
        const std::optional<GroundContact> point =
            ground_.nearestAhead(state_.centre, radius_ + samples_.deepestSink(), radius_ / 2);
        return point && descent(*point) < -kWallSlope;
    }

    void takeDirection(const Construction& built, double measured, bool deepest) {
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
        state_.fall = std::max(0.0, state_.velocity().y);
        state_.progress = Progress::Blocked;
    }

    /// A blocked ball has met other ground: at the wall's foot it stops, and elsewhere rolls on.
    void landBlocked(double slope) {
        state_.fall = 0;
        if (state_.progress != Progress::Blocked) return;
        const bool isAtFoot = touchedWall_ || slope < -1 || facesWall();
        state_.progress = isAtFoot ? Progress::AtWall : Progress::Free;
    }

    void correct(Construction& built) {
        built.push = method::correction(built.centre, built.anchor, radius_);
        state_.correct(built);
        record(PhaseKind::Correct, built);
    }

    void record(PhaseKind kind) {
        if (trace_ != nullptr) [[unlikely]]
            record(kind,
                   {.centre = state_.centre, .found = state_.centre, .anchor = state_.centre});
    }

    void record(PhaseKind kind, const Construction& built, SlopeKind slopeKind = {},
                double slope = 0) {
        if (trace_ != nullptr) [[unlikely]]
            trace_->push_back({kind, subStep_, pass_, state_, built, slopeKind, slope});
    }

    const World& world_;
    const ArcadeRules& rules_;
    double impact_;
    GroundQuery& ground_;
    Samples& samples_;
    ArcadeState& state_;
    Trace* trace_;
    double radius_;
    double travel_;
    bool isHeightField_;
    Vec2 start_;
    Vec2 safe_{};      ///< the last centre known not to be sunk
    double path_ = 0;  ///< the length of this frame's moves so far
    int subStep_ = 0;
    int pass_ = 0;
    bool speedJudged_ = false;
    bool touchedWall_ = false;
};

}  // namespace

void takeChordStep(const ChordContext& context, ArcadeState& state, Samples& samples,
                   Trace* trace) {
    context.ground.resume(state.passage);
    ChordStep(context, samples, state, trace).run();
    state.passage = context.ground.passage();
}

}  // namespace hillhop::hills
