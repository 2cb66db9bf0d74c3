#include "core/hills/models/glide/step.hpp"

namespace hillhop::hills::glide {

namespace {

constexpr int kMostGuardPasses = 16;
/// On the ground, a turn of over 45° is a corner.
constexpr double kCornerCosine = std::numbers::sqrt2 / 2;

// A ball is trapped after kMostReversals reversals, at most kLongestCalm frames apart.
constexpr int kMostReversals = 3;
constexpr int kLongestCalm = 8;
/// In px. A shorter move is only rounding.
constexpr double kLeastMove = 1e-3;

/// One frame: the method, in sub-steps, with the rules of speed and the guards around it.
class GlideStep {
public:
    GlideStep(const Context& context, ArcadeState& state, bool wasOnGround)
        : context_(context),
          state_(state),
          velocity_(state.heading),
          radius_(context.world.ball.radius),
          gravity_(context.world.gravity.when(state.held)),
          speeds_(context.world.speed),
          travel_(state.travel),
          isOnGround_(wasOnGround) {}

    void run() {
        if (state_.isAtRest && rest()) return;
        const Vec2 origin = state_.centre;
        const double speedAtFirst = state_.speed;
        const bool hasFallen =
            !isOnGround_ && context_.world.ground->isOutOfReach(state_.centre, velocity_, radius_);
        const double pace =
            hasFallen ? 0 : std::min(std::max(state_.speed, speeds_.from) + gravity_, speeds_.to);
        for (; left_ > 0; ++subStep_) {
            const Vec2 start = state_.centre;
            time_ = left_ / std::max(1.0, std::ceil(left_ * pace / (radius_ / 2)));
            left_ -= time_;
            move();
            collide(start);
            context_.ground.follow(state_.centre);
        }
        if (state_.touched) velocity_ = driven(velocity_ * (1 - context_.tuning.drag));
        velocity_ = capped(velocity_);
        state_.speed = length(velocity_);
        state_.angle += (state_.centre.x - origin.x) / radius_;
        state_.isAtRest = isTrapped(state_.centre - origin, std::min(speedAtFirst, state_.speed));
        if (!state_.isAtRest) return;
        state_.shake = {};
        state_.speed = 0;
        velocity_ = {};
    }

private:
    /// Keeps a resting ball in contact. False if no ground is near enough to hold it.
    bool rest() {
        const std::optional<GroundContact> point =
            context_.ground.nearest(state_.centre, 2 * radius_);
        if (!point) return false;
        const Construction built = Construction::atPoint(state_.centre, point->at);
        state_.correct(built);
        record(PhaseKind::Rest, built);
        return true;
    }

    /// Whether the ball keeps reversing in one place, where the lowest speed does not drive it on.
    /// A move of under half its speed counts as a reversal.
    bool isTrapped(Vec2 move, double speed) {
        Shake& shake = state_.shake;
        const double widest = 2 * (context_.samples.deepestSink() + speeds_.from);
        if (shake.calmFrames == kLongestCalm || distance(state_.centre, shake.place) > widest)
            shake.reversals = 0;
        if (shake.reversals > 0) ++shake.calmFrames;
        const bool moves = length(move) > kLeastMove;
        const bool turnsBack =
            (moves && dot(move, shake.lastMove) < 0) || speed > 2 * length(move) + kLeastMove;
        if (turnsBack && isUndriven_) {
            if (shake.reversals++ == 0) shake.place = state_.centre;
            shake.calmFrames = 0;
        }
        if (moves) shake.lastMove = move;
        return state_.touched && shake.reversals >= kMostReversals;
    }

    [[nodiscard]] Vec2 capped(Vec2 velocity) const {
        return lengthSquared(velocity) > square(speeds_.to)
                   ? velocity * (speeds_.to / length(velocity))
                   : velocity;
    }

    /// The lowest speed along `forward`, which is 0 on an underside.
    [[nodiscard]] double lowestAlong(Vec2 forward) const {
        return travel_ * forward.x < -1e-7 ? 0 : speeds_.from;
    }

    /// `velocity`, raised to the lowest speed along the ground, if there is one. The added speed
    /// also presses the ball on the ground, by at most `cling`, which takes it over the lip of a
    /// wall.
    [[nodiscard]] Vec2 driven(Vec2 velocity, double cling = 0) const {
        const Vec2 forward = state_.direction;
        const double lowest = lowestAlong(forward);
        const double lacking = lowest - dot(velocity, forward);
        if (lowest == 0 || lacking <= 0) return velocity;
        return velocity + lacking * forward +
               travel_ * std::min(lacking, cling) * quarterTurn(forward);
    }

    void move() {
        const Vec2 fallen = velocity_ + Vec2(0, gravity_ * time_);
        const Vec2 next = capped(isOnGround_ ? driven(fallen, gravity_ * time_) : fallen);
        state_.centre = method::move(state_.centre, (velocity_ + next) / 2.0, time_);
        velocity_ = next;
        pass_ = 0;
        record(PhaseKind::Move);
    }

    void collide(Vec2 start) {
        if (!isOnGround_ && context_.samples.isWellClear(state_.centre)) {
            record(PhaseKind::Detect);
        } else if (meetChord(start) || meetCurve(radius_)) {
            guard(start);
        }
    }

    /// False if the samples give no chord that can be trusted.
    bool meetChord(Vec2 start) {
        Samples& samples = context_.samples;
        const PointRuns& runs = samples.detect(state_.centre, context_.ground.passage(), travel_,
                                               samples.nearSquared());
        if (runs.empty()) {
            record(PhaseKind::Detect);
            return false;
        }
        const CollisionPoints& run = runs.all().front();
        Construction built = Construction::of(run, state_.centre, state_.centre);
        record(PhaseKind::Detect, built);
        built.push = method::correction(built.centre, built.anchor, radius_);
        // A chord across a narrow valley would throw the ball out of it.
        const bool isFair = run.count > 1 && length(built.push) <= distance(start, state_.centre) +
                                                                       samples.deepestSink();
        if (isFair) resolve(built, travel_ * method::direction(run.a, run.b));
        return isFair;
    }

    /// Collides with the nearest point of the true curve, if that is within `reach`.
    bool meetCurve(double reach) {
        if (!context_.samples.wasNear()) return false;
        const std::optional<GroundContact> point = context_.ground.nearest(state_.centre, reach);
        if (!point) return false;
        ++pass_;
        Construction built = Construction::atPoint(state_.centre, point->at);
        record(PhaseKind::Curve, built);
        built.push = method::correction(built.centre, built.anchor, radius_);
        resolve(built, travel_ * quarterTurn(point->normal));
        return true;
    }

    /// Pushes again while the ball is still sunk. A ball that no push frees is wedged.
    void guard(Vec2 start) {
        Samples& samples = context_.samples;
        samples.noticePush(state_.centre, context_.ground.passage(), travel_);
        int passes = 0;
        while (passes < kMostGuardPasses && meetCurve(radius_ - samples.deepestSink())) ++passes;
        if (passes < kMostGuardPasses && lengthSquared(state_.centre - start) <= square(radius_))
            return;
        state_.centre = start;
        velocity_ = {};
        isUndriven_ = true;
        record(PhaseKind::Wedge);
    }

    /// Turns the velocity along `forward`, if it points into the ground, and makes the push.
    void resolve(const Construction& built, Vec2 forward) {
        const double approach = travel_ * cross(forward, velocity_);
        double speed = speedAfterFall(length(velocity_), built.push.y);
        SlopeKind slope = SlopeKind::Leaving;
        if (approach <= 0) {
            velocity_ = speed * unitOr(velocity_, {});
            if (!isOnGround_) state_.arrival = {};
        } else {
            const Vec2 along = wayAlong(forward, velocity_);
            slope = SlopeKind::Riding;
            if (!isOnGround_) {
                speed = land(built.push, approach);
                slope = SlopeKind::Landing;
            } else if (dot(velocity_, along) < kCornerCosine * speed) {
                speed = dot(velocity_, along);
                slope = SlopeKind::Corner;
            } else if (left_ > 0 && speed > 0 && pass_ <= 1) {
                // A straight move into a bend of θ falls θ²/3 short, so that much time is given
                // back.
                left_ += time_ * 2 / 3 * std::max(0.0, 1 - dot(velocity_, along) / speed);
            }
            velocity_ = std::clamp(speed, lowestAlong(forward), speeds_.to) * along;
        }
        if (approach > 0 || !isOnGround_) state_.direction = forward;
        isOnGround_ = true;
        isUndriven_ = isUndriven_ || lowestAlong(forward) == 0;
        record(PhaseKind::Chord, built, slope);
        state_.correct(built);
        record(PhaseKind::Correct, built);
    }

    /// The speed after a landing. It is judged where the rim first touched, since curved ground
    /// has turned by the end of the sub-step.
    double land(Vec2 push, double approach) {
        const double since = std::min(length(push) / approach, time_);
        const Vec2 incoming = velocity_ - Vec2(0, gravity_ * since);
        const Vec2 touch = state_.centre - (incoming + velocity_) * (since / 2);
        const std::optional<GroundContact> point = context_.ground.nearest(touch, 2 * radius_);
        const Vec2 along = wayAlong(travel_ * quarterTurn(point ? point->normal : kUp), incoming);
        state_.arrival = {std::atan2(std::abs(cross(incoming, along)), dot(incoming, along)),
                          along.y > 0};
        const double kept =
            shareKept(state_.arrival.excess(context_.world.grace), context_.tuning.impact);
        return speedAfterFall(kept * length(incoming), state_.centre.y + push.y - touch.y);
    }

    [[nodiscard]] double speedAfterFall(double speed, double fall) const {
        return std::sqrt(std::max(0.0, square(speed) + 2 * gravity_ * fall));
    }

    /// Only a ball with no lowest speed rolls backwards.
    [[nodiscard]] Vec2 wayAlong(Vec2 forward, Vec2 velocity) const {
        return lowestAlong(forward) == 0 && dot(velocity, forward) < 0 ? -forward : forward;
    }

    void record(PhaseKind kind) {
        if (context_.trace != nullptr)
            record(kind,
                   {.centre = state_.centre, .found = state_.centre, .anchor = state_.centre});
    }

    void record(PhaseKind kind, const Construction& built, SlopeKind slope = {}) {
        if (context_.trace == nullptr) return;
        ArcadeState shown = state_;
        shown.speed = length(velocity_);
        // The arrow of the chord phase is where the ball now goes.
        shown.direction = unitOr(velocity_, state_.direction);
        context_.trace->push_back({kind, subStep_, pass_, shown, built, slope});
    }

    const Context& context_;
    ArcadeState& state_;
    Vec2& velocity_;
    double radius_;
    double gravity_;
    Interval speeds_;
    double travel_;
    bool isOnGround_;          ///< the ball has touched in this frame or in the last
    bool isUndriven_ = false;  ///< the ball has met ground where the lowest speed is 0
    double time_ = 1;          ///< the length of a sub-step, in frames
    double left_ = 1;          ///< the share of the frame that remains
    int subStep_ = 0;
    int pass_ = 0;
};

}  // namespace

double shareKept(double excess, double impact) {
    const double cosine = std::max(0.0, std::cos(excess));
    return cosine * std::max(0.0, 1 - impact * (1 - cosine));
}

void takeStep(const Context& context, ArcadeState& state, bool wasOnGround) {
    context.ground.resume(state.passage);
    GlideStep(context, state, wasOnGround).run();
    state.passage = context.ground.passage();
}

}  // namespace hillhop::hills::glide
