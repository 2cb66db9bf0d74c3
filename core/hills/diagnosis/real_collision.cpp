#include "core/hills/diagnosis/real_ball.hpp"
#include "core/hills/events.hpp"

namespace hillhop::hills {
namespace {

/// The share of its speed along the ground that a ball must lose or gain, so that it is plain to
/// see.
constexpr double kPlainShare = 0.2;
/// In frames of gravity. An engine that steps gets a rebound wrong by up to one.
constexpr double kStepError = 1.25;
/// Engines let a slow ball settle: Box2D below 1 m/s, which is about this much of a fall, in ms.
constexpr double kSettlingTime = 130;

/// In frames: how far to look for what this ball usually does.
constexpr FrameIndex kNearby = 400;

/// One collision, beside the range of what a real ball could have done.
class Trial {
public:
    Trial(const PathOnGround& ball, FrameIndex frame, Mover mover, Collision collision)
        : ball_(ball),
          world_(ball.world),
          frame_(frame),
          mover_(mover),
          seen_(std::move(collision)),
          gravity_(std::max(world_.gravity.normal, world_.gravity.dive)) {}

    [[nodiscard]] std::optional<Event> verdict() const {
        if (!seen_.ground) return bySpeed();
        if (std::optional<Event> fault = alongGround()) return fault;
        return mover_ == Mover::Model ? std::nullopt : acrossGround();
    }

private:
    /// How the rebound compares with the material's.
    struct Bounce {
        double excess = 0;  ///< px/frame; negative for a shortfall
        double due = 0;
        bool isTrue = false;  ///< to within the noise, with no step error
        bool gains = false;   ///< it left faster than it came
    };

    [[nodiscard]] Event fault(const EventType& type, FrameIndex frame, double found,
                              double expected) const {
        return {static_cast<double>(frame), &type, ball_.path.at(frame), found, expected};
    }

    /// The first frame after the last that is on the incoming arc.
    [[nodiscard]] FrameIndex firstAstray() const {
        const double off = distance(ball_.path.at(frame_), seen_.in.arc.place);
        return off > distance(seen_.in.arc.velocity, seen_.out.arc.velocity) / 4 ? frame_
                                                                                 : frame_ + 1;
    }

    [[nodiscard]] Event surge(double speed, double due) const {
        const double before = lengthSquared(seen_.in.arc.velocity) / 2;
        return fault(kSurge, firstAstray(), square(speed) / 2 - before, square(due) / 2 - before);
    }

    /// A ball that is held to a cap or a least speed follows a rule.
    [[nodiscard]] bool endsAt(double limit) const {
        return std::abs(length(seen_.out.arc.velocity) - limit) <=
               0.02 * limit + std::min(gravity_, 0.1 * limit);
    }

    [[nodiscard]] bool isPlainGain(double speed, double due) const {
        return square(speed) - square(due) > world_.gravity.normal * world_.ball.radius / 2 &&
               mover_ != Mover::Model && !endsAt(world_.speed.from);
    }

    /// In a corner, or in the air, only the speed is certain.
    [[nodiscard]] std::optional<Event> bySpeed() const {
        const Vec2 place = ball_.path.at(frame_);
        const double before = length(seen_.in.arc.velocity);
        const double after = length(seen_.out.arc.velocity);
        const double doubt = seen_.noise() + 2 * gravity_ + kPlainShare * before;
        const double reach = world_.ball.radius + 2 * seen_.speed();
        std::vector<const Surface*> near =
            world_.ground->surfacesNear(place, world_.ball.radius + reach);
        if (near.empty() && !ball_.ground.contact(place, reach)) {
            if (after < before - doubt && mover_ != Mover::Model && !endsAt(world_.speed.to))
                return fault(kSnag, firstAstray(), after, before);
            return after > before + doubt && isPlainGain(after, before)
                       ? std::optional(surge(after, before))
                       : std::nullopt;
        }
        near.push_back(nullptr);
        const Material most = world_.mostOf(near);
        if (most.restitution > 1 || most.belt > 0) return std::nullopt;
        // Friction can turn a spin that the path does not show into speed.
        const double due = before * (1 + 2 * most.friction);
        return after > due + doubt && isPlainGain(after, due) ? std::optional(surge(after, due))
                                                              : std::nullopt;
    }

    [[nodiscard]] std::optional<Event> alongGround() const {
        const Patch& patch = seen_.ground.value();
        const double way = std::copysign(1.0, seen_.in.tangentSpeed);
        const double before = way * seen_.in.tangentSpeed;
        const double after = way * seen_.out.tangentSpeed;
        const double push = std::abs(seen_.in.normalSpeed) + std::abs(seen_.out.normalSpeed) +
                            2 * gravity_ + 2 * patch.spread * seen_.speed();
        const double grip = std::max(world_.mostOf(patch.surfaces).friction, kLeastGrip);
        const double doubt = (grip + 2 * patch.spread) * push +
                             2 * gravity_ * std::abs(patch.normal.x) +
                             (kPlainShare + 2 * world_.physics.air.rateAt(before)) * before +
                             world_.ball.radius / 50;
        if (std::abs(after) > before + doubt + seen_.noise() &&
            isPlainGain(std::abs(after), before))
            return surge(length(seen_.out.arc.velocity), length(seen_.in.arc.velocity));

        const auto speedIn = [&](FrameIndex frame) {
            return way * dot(ball_.path.move(frame), patch.tangent());
        };
        // A ball that is caught may tumble on no arc, and then its next moves tell.
        const double byMoves = std::max({0.0, speedIn(frame_ + 1), speedIn(frame_ + 2)}) +
                               4 * std::hypot(seen_.in.arc.error, 2 * ball_.path.noise.deviation);
        const double byArc = std::max(after, 0.0) + seen_.noise();
        if ((seen_.in.isFlight ? byArc : std::min(byArc, byMoves)) >= before - doubt ||
            endsAt(world_.speed.to))
            return std::nullopt;
        const FrameIndex first = speedIn(frame_) < (1 - kPlainShare) * before ? frame_ : frame_ + 1;
        return fault(kSnag, first, speedIn(first), before);
    }

    [[nodiscard]] Bounce bounceOf(const Collision& collision) const {
        const double approach = std::max(0.0, collision.in.normalSpeed);
        const double rebound = collision.out.normalSpeed;
        const std::vector<const Surface*>& surfaces = collision.ground.value().surfaces;
        const double most = world_.mostOf(surfaces).restitution;
        const Interval restitution = mover_ == Mover::Log && surfaces.size() == 1
                                         ? Interval{most, most}
                                         : Interval{0, std::max(most, 1.0)};
        const double due =
            Interval{restitution.from * approach, restitution.to * approach}.clamp(rebound);
        const double doubt = collision.reboundDoubt * std::max(1.0, most);
        return {rebound - due, due, std::abs(rebound - due) <= doubt + 0.01 * approach,
                rebound > 1.005 * std::max(1.0, most) * approach + doubt};
    }

    /// The next few bounces between two flights, before and after this one.
    [[nodiscard]] std::vector<Bounce> neighbours() const {
        std::vector<Bounce> bounces;
        for (FrameIndex apart = 2; apart <= kNearby && bounces.size() < 4; ++apart) {
            for (const FrameIndex frame : {frame_ - apart, frame_ + apart}) {
                const std::optional<Collision> other = ball_.collisionAt(frame);
                if (other && other->ground && other->in.isFlight && other->out.isFlight)
                    bounces.push_back(bounceOf(*other));
            }
        }
        return bounces;
    }

    /// Whether any flight of the last or the next few seconds falls as in a dive.
    [[nodiscard]] bool divesNearby() const {
        const Positions& path = ball_.path;
        const FrameIndex lag = path.noise.deviation > 0.05 ? 3 : 1;
        const double apart = std::abs(world_.gravity.dive - world_.gravity.normal);
        int frames = 0;
        for (FrameIndex frame = std::max(path.first + lag, frame_ - kNearby);
             frame <= std::min(path.last - lag, frame_ + kNearby) && frames < 3; ++frame) {
            const bool dives =
                distance(path.acceleration(frame, lag), Vec2(0, world_.gravity.dive)) < apart / 2;
            frames = dives ? frames + 1 : 0;
        }
        return frames == 3;
    }

    /// Whether a small error in a bounce cannot be a step's: the bounces around it have none, or
    /// they all gain too.
    [[nodiscard]] bool isNoStepError(const Bounce& bounce, double doubt) const {
        const bool standsOut = std::abs(bounce.excess) > std::hypot(doubt, 0.07 * bounce.due);
        if (!seen_.in.isFlight || !seen_.out.isFlight || !(standsOut || bounce.gains)) return false;
        const std::vector<Bounce> others = neighbours();
        return others.size() >= 2 &&
               ((standsOut && std::ranges::all_of(others, &Bounce::isTrue)) ||
                (bounce.gains && std::ranges::all_of(others, &Bounce::gains)));
    }

    [[nodiscard]] std::optional<Event> acrossGround() const {
        const auto& [in, out] = std::tie(seen_.in, seen_.out);
        const Bounce bounce = bounceOf(seen_);
        const double boost = std::max(1.0, world_.mostOf(seen_.ground->surfaces).restitution);
        const double doubt =
            boost * (seen_.reboundDoubt + (in.isFlight && out.isFlight ? 0 : gravity_));
        const double gravity = in.isFlight ? length(in.arc.acceleration) : gravity_;
        const double stepError = boost * kStepError * gravity + 0.03 * std::abs(in.normalSpeed) +
                                 world_.ball.radius / 100;
        const double excess = std::abs(bounce.excess);
        if (excess <= doubt + stepError && !isNoStepError(bounce, doubt)) return std::nullopt;
        // A press of the button just beside a bounce bends its arcs unseen.
        const double press = 4 * boost * std::abs(world_.gravity.dive - world_.gravity.normal);
        if (in.isFlight && excess <= doubt + stepError + press && divesNearby())
            return std::nullopt;

        const double speed = std::hypot(out.normalSpeed, out.tangentSpeed);
        const double due = std::hypot(bounce.due, out.tangentSpeed);
        if (bounce.excess < 0) {
            const bool settles = in.normalSpeed < gravity * kSettlingTime / world_.frameMillis;
            if (settles || endsAt(world_.speed.to)) return std::nullopt;
            return fault(kSnag, firstAstray(), speed, due);
        }
        // A seam turns a ball's own speed upwards. A kick adds to it.
        if (!in.isFlight && speed <= 1.05 * length(in.arc.velocity) + seen_.noise())
            return fault(kHop, firstAstray(), out.normalSpeed, bounce.due);
        return endsAt(world_.speed.from) ? std::nullopt : std::optional(surge(speed, due));
    }

    const PathOnGround& ball_;
    const World& world_;
    FrameIndex frame_;
    Mover mover_;
    Collision seen_;
    double gravity_;  ///< the stronger one, since the button may be down
};

}  // namespace

std::optional<Event> judgeCollision(const PathOnGround& ball, FrameIndex frame, Mover mover) {
    std::optional<Collision> collision = ball.collisionAt(frame);
    return collision ? Trial(ball, frame, mover, std::move(*collision)).verdict() : std::nullopt;
}

}  // namespace hillhop::hills
