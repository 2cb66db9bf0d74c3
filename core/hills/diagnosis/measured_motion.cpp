#include "core/hills/diagnosis/measured_motion.hpp"

#include <numeric>

#include "core/hills/diagnosis/speed_limit.hpp"

namespace hillhop::hills {
namespace {

constexpr std::size_t kMostEquations = 2000;

enum class Phase { Other, Flight, Ride };

/// The frames within `lag` of `middle`, which are all in one phase.
struct Stretch {
    FrameIndex middle = 0;
    FrameIndex lag = 0;
};

/// The mean forces along the ground over a stretch of a ride, for each unit of mass.
struct Ride {
    double excess = 0;  ///< the acceleration, less `drive`
    double pull = 0;    ///< of gravity alone
    double drive = 0;   ///< what gravity and the known damping give a ball that slides freely
    double speed = 0;
    double support = 0;  ///< with the sign of the speed
    double error = 0;

    /// Two of the forces, which `excess` is to be a share of.
    using Terms = std::array<double Ride::*, 2>;
    [[nodiscard]] Equation equationOf(const Terms& terms) const {
        return {{-(this->*terms[0]), -(this->*terms[1])}, excess, error};
    }
};
using Terms = Ride::Terms;

/// With the second term only if that is plainly needed.
Regression fitOf(const std::vector<Ride>& rides, const Terms& terms) {
    std::vector<Equation> equations;
    equations.reserve(rides.size());
    for (const Ride& ride : rides) equations.push_back(ride.equationOf(terms));
    const Regression one = regress(equations, 1);
    const Regression two = regress(equations, 2);
    return two.beats(one) && two.coefficients.y > 0 ? two : one;
}

/// Equations of flight, for one state of the button.
struct Flights {
    std::vector<Equation> damped;   ///< for g and k
    std::vector<Equation> dragged;  ///< for g and a further c

    void add(Vec2 acceleration, Vec2 velocity, double error) {
        for (const int axis : {0, 1}) {
            damped.push_back({{axis, -velocity[axis]}, acceleration[axis], error});
            dragged.push_back(
                {{axis, -length(velocity) * velocity[axis]}, acceleration[axis], error});
        }
    }
    void widenErrors(double factor) {
        for (std::vector<Equation>* equations : {&damped, &dragged}) {
            for (Equation& equation : *equations) equation.error *= factor;
        }
    }
};

/// The one coefficient that most of these equations share, if there is one.
std::optional<Estimate> consensusOf(const std::vector<Equation>& equations) {
    const Regression fit = regress(equations, 1);
    const bool isShared = fit.agreement * static_cast<double>(equations.size()) > 2.5 &&
                          fit.agreement > 0.5 && fit.errors.x < 0.1 * fit.coefficients.x;
    return isShared ? std::optional(fit[0]) : std::nullopt;
}

class Motion {
public:
    Motion(const PathOnGround& ball, const Log& log, MeasuredBall& measured)
        : world_(ball.world), path_(ball.path), log_(log), measured_(measured) {
        const double noise = path_.noise.deviation;
        // Over this lag, noise is worth under 0.01 px/frame² at 60 frames a second.
        const double pace = std::max(1.0, 1000 / (60 * world_.frameMillis));
        lag_ = std::clamp<FrameIndex>(std::lround(pace * std::sqrt(250 * noise)), 1,
                                      std::lround(12 * pace));
        GroundQuery ground = world_.query(world_.ground->passageAt(path_.at(0)));
        for (FrameIndex frame = 0; frame <= path_.last; ++frame) {
            ground.follow(path_.at(std::max<FrameIndex>(frame - 1, 0)), path_.at(frame));
            const std::optional<GroundContact> touch = ground.contact(path_.at(frame), ball.skin());
            const Material& own = world_.physics.materialOf(touch ? touch->surface : nullptr);
            const bool isPlain = own.friction == world_.physics.material.friction && own.belt == 0;
            const bool rests = frame > 0 && path_.move(frame) == Vec2() && noise < 0.01;
            phases_.push_back(rests || !isPlain ? Phase::Other
                              : touch           ? Phase::Ride
                                                : Phase::Flight);
            normals_.push_back(touch ? touch->normal : Vec2());
        }
        for (FrameIndex frame = 0; frame <= path_.last; ++frame) {
            if (phaseAt(frame) == Phase::Flight && path_.hasKinkAt(frame))
                phaseAt(frame) = Phase::Other;
        }
    }

    /// The speed limit of this kind, if there is one. The frames at it show nothing else.
    std::optional<Estimate> takeSpeedLimit(SpeedLimit::Kind kind) {
        const std::optional<SpeedLimit> limit = findSpeedLimit(
            kind, path_, [this](FrameIndex frame) { return phaseAt(frame) == Phase::Ride; },
            measured_.gravity ? measured_.gravity->value : world_.gravity.normal, air());
        if (!limit) return std::nullopt;
        for (const FrameIndex frame : limit->frames)
            phaseAt(frame) = phaseAt(frame - 1) = Phase::Other;
        return limit->speed;
    }

    /// In flight the acceleration is g − k·v, or g − c·|v|·v.
    void measureFlights() {
        constexpr int kMostWidenings = 4;
        const double ownDrag = world_.physics.air.drag;
        Flights free;
        Flights held;
        for (const auto& [middle, lag] : stretchesOf(Phase::Flight)) {
            const Vec2 acceleration = path_.acceleration(middle, lag);
            const Vec2 velocity =
                (path_.at(middle + lag) - path_.at(middle - lag)) / static_cast<double>(2 * lag);
            (log_.at(middle).held ? held : free)
                .add(acceleration + ownDrag * length(velocity) * velocity, velocity,
                     errorOver(lag) + 0.002 * length(acceleration));
        }
        measured_.gravity = measured_.dive = measured_.damping = measured_.drag = std::nullopt;
        // No law fits a game exactly, so the errors are widened until most equations agree.
        for (int round = 0; round <= kMostWidenings && free.damped.size() >= 4; ++round) {
            if (takeFlights(free, held, round > 0 ? free.damped.back().error : 0)) return;
            free.widenErrors(3);
            held.widenErrors(3);
        }
    }

    /// Along the ground, a ball that slides loses μ·N, and one that rolls gains only 1 / (1 + I) of
    /// what drives it.
    void measureRides() {
        const std::vector<Ride> rides = allRides();
        if (rides.size() < 4) return;
        const Regression slides = fitOf(rides, {&Ride::support, &Ride::speed});
        // An engine may damp the spin as it does the speed, or otherwise, or resist the rolling.
        Terms rolling{&Ride::drive, &Ride::speed};
        Regression rolls = fitOf(rides, rolling);
        for (const Terms& other :
             {Terms{&Ride::pull, &Ride::speed}, Terms{&Ride::drive, &Ride::support}}) {
            const Regression fit = fitOf(rides, other);
            if (fit.beats(rolls)) std::tie(rolling, rolls) = std::pair(other, fit);
        }
        // Up to a hoop.
        const bool mayRoll =
            Interval{0.03, 0.55}.contains(rolls.coefficients.x) && rolls.agreement > 0.4;
        const bool maySlide = slides.coefficients.x > -0.01 && slides.agreement > 0.4;

        if (mayRoll && rolls.coefficients.x > 0.1 && (!maySlide || rolls.beats(slides))) {
            const double share = rolls.coefficients.x;
            measured_.inertia = {share / (1 - share), rolls.errors.x / square(1 - share)};
            measured_.friction = slipOf(rides, rolling, rolls);
        } else if (mayRoll && !slides.beats(rolls)) {
            measured_.mayRollOrSlide = rolls.coefficients.x > 3 * rolls.errors.x;
        } else if (maySlide && slides.errors.x < 0.025) {
            const bool grips = slides.coefficients.x > 0.01 + 3 * slides.errors.x;
            // On level ground a ball that rolls keeps its speed too.
            if (grips || rolls.coefficients.x + 3 * rolls.errors.x < 0.03)
                measured_.friction = {grips ? slides.coefficients.x : 0, slides.errors.x + 0.002};
            if (!measured_.damping && slides.coefficients.y > 0) measured_.damping = slides[1];
        }
    }

    /// Where the slope varies, its pull can be told from a steady loss.
    void measureSlider() {
        const std::vector<Ride> rides = allRides();
        const Regression rubbed = fitOf(rides, {&Ride::pull, &Ride::support});
        const Regression damped = fitOf(rides, {&Ride::pull, &Ride::speed});
        const bool isDamped = damped.misfit < rubbed.misfit;
        const Regression& fit = isDamped ? damped : rubbed;
        const double share = 1 - fit.coefficients.x;
        if (fit.agreement < 0.5 || share < 10 * fit.errors.x) return;
        measured_.slider = {share * world_.gravity.normal,
                            isDamped ? 0 : fit.coefficients.y / share,
                            isDamped ? fit.coefficients.y : 0};
    }

private:
    std::vector<Ride> allRides() {
        std::vector<Ride> rides;
        for (const Stretch& stretch : stretchesOf(Phase::Ride)) {
            if (const std::optional<Ride> ride = rideOver(stretch)) rides.push_back(*ride);
        }
        return rides;
    }

    /// Returns false if too few equations agree. `bias` is an error that more rows do not average
    /// out.
    bool takeFlights(const Flights& free, const Flights& held, double bias) {
        const Regression plain = regress(free.damped, 1);
        const Regression damped = regress(free.damped, 2);
        const Regression dragged = regress(free.dragged, 2);
        const auto shows = [&](const Regression& air) {
            return air.beats(plain) && air[1].value > 4 * air[1].error;
        };
        const bool isDragged = shows(dragged) && dragged.beats(damped);
        const Regression& fit = isDragged ? dragged : shows(damped) ? damped : plain;
        if (fit.agreement < 0.7) return false;
        const double error = std::hypot(fit.errors.x, bias);
        if (error > 0.05 * std::abs(fit.coefficients.x) + 1e-4) return true;
        // Air that is too slight to be sure of would change it.
        measured_.gravity = {
            fit.coefficients.x,
            std::hypot(error, isDragged ? 0 : damped.coefficients.x - fit.coefficients.x)};
        if (isDragged) {
            measured_.drag = {world_.physics.air.drag + fit[1].value, fit[1].error};
        } else if (shows(damped) || damped.errors.y < 2e-4) {
            measured_.damping = {fit[1].value,
                                 damped.errors.y + (bias > 0 ? fit[1].value / 10 : 0)};
        }
        const Flights& others = held.damped.empty() ? free : held;
        takeDive(isDragged ? others.dragged : others.damped, fit, &others == &held);
        return true;
    }

    /// With no column for the button, a second gravity shows as flights that disagree with `fit`.
    void takeDive(const std::vector<Equation>& flights, const Regression& fit, bool areHeld) {
        std::vector<Equation> diving;
        for (const Equation& flight : flights) {
            if (flight.terms.x != 0 && (areHeld || !flight.agreesWith(fit.coefficients)))
                diving.push_back(
                    {{1, 0}, flight.result - flight.terms.y * fit.coefficients.y, flight.error});
        }
        const std::optional<Estimate> second = consensusOf(diving);
        if (areHeld) {
            measured_.dive = second;
        } else if (second && diving.size() > flights.size() / 20 &&
                   !Interval{0.75, 1.33}.contains(second->value / fit[0].value)) {
            measured_.dive = second;
            if (second->value < fit[0].value) std::swap(measured_.dive, measured_.gravity);
        }
    }

    [[nodiscard]] Air air() const {
        return {measured_.damping.value_or(Estimate()).value,
                measured_.drag ? measured_.drag->value : world_.physics.air.drag};
    }

    Phase& phaseAt(FrameIndex frame) { return phases_[static_cast<std::size_t>(frame)]; }
    [[nodiscard]] Vec2 normalAt(FrameIndex frame) const {
        return normals_[static_cast<std::size_t>(frame)];
    }

    [[nodiscard]] double errorOver(FrameIndex lag) const {
        return std::sqrt(6.0) * path_.noise.deviation / square(static_cast<double>(lag)) + 1e-6;
    }

    std::vector<Stretch> stretchesOf(Phase phase) {
        std::vector<Stretch> all;
        for (FrameIndex first = 0, last = 0; first <= path_.last; first = ++last) {
            // The first row's button is of a step before the log.
            while (last < path_.last && phaseAt(last + 1) == phaseAt(first) &&
                   (last == 0 || log_.at(last + 1).held == log_.at(last).held))
                ++last;
            const FrameIndex lag = std::min(lag_, (last - first) / 2);
            for (FrameIndex middle = first + lag;
                 phaseAt(first) == phase && lag > 0 && middle + lag <= last;
                 middle += (lag + 1) / 2)
                all.push_back({middle, lag});
        }
        std::vector<Stretch> some;
        for (std::size_t i = 0; i < all.size(); i += all.size() / kMostEquations + 1)
            some.push_back(all[i]);
        return some;
    }

    /// Weights each frame as the second difference over the stretch does, so that the means hold
    /// on ground of any shape. Nothing if the ball is so slow that it may be sticking, or hardly
    /// presses on the ground.
    [[nodiscard]] std::optional<Ride> rideOver(const Stretch& stretch) const {
        const auto speedInto = [&](FrameIndex frame) {
            return cross(unitOr(normalAt(frame - 1) + normalAt(frame), {}), path_.move(frame));
        };
        const std::optional<Estimate>& shown =
            log_.at(stretch.middle).held ? measured_.dive : measured_.gravity;
        const double gravity =
            shown ? shown->value : world_.gravity.when(log_.at(stretch.middle).held);
        const auto lag = static_cast<double>(stretch.lag);
        Ride ride{.error = errorOver(stretch.lag) + 0.004 * gravity};
        for (FrameIndex apart = 1 - stretch.lag; apart < stretch.lag; ++apart) {
            const FrameIndex frame = stretch.middle + apart;
            const double weight = (lag - static_cast<double>(std::abs(apart))) / square(lag);
            const double speed = std::midpoint(speedInto(frame), speedInto(frame + 1));
            const double turn = angleBetween(normalAt(frame - 1), normalAt(frame + 1)) / 2;
            const double drive = gravity * normalAt(frame).x - air().rateAt(speed) * speed;
            const double support = std::max(0.0, -gravity * normalAt(frame).y - speed * turn);
            ride.excess += weight * (speedInto(frame + 1) - speedInto(frame) - drive);
            ride.pull += weight * gravity * normalAt(frame).x;
            ride.drive += weight * drive;
            ride.speed += weight * speed;
            ride.support += weight * std::copysign(support, speed);
            // A joint, or an engine's step on a curve, takes up to this much.
            ride.error += weight * (std::abs(speed) * square(turn) + gravity * std::abs(turn) / 2);
        }
        const bool tells =
            std::abs(ride.speed) > (1 + lag / 2) * gravity && std::abs(ride.support) > gravity / 5;
        return tells ? std::optional(ride) : std::nullopt;
    }

    /// The friction that shows while a ball slips, before it rolls.
    static std::optional<Estimate> slipOf(const std::vector<Ride>& rides, const Terms& terms,
                                          const Regression& rolls) {
        std::vector<Equation> slips;
        for (const Ride& ride : rides) {
            if (std::abs(ride.equationOf(terms).residual(rolls.coefficients)) > 9)
                slips.push_back({{std::abs(ride.support), 0}, std::abs(ride.excess), ride.error});
        }
        return consensusOf(slips);
    }

    const World& world_;
    const Positions& path_;
    const Log& log_;
    MeasuredBall& measured_;
    FrameIndex lag_ = 1;
    std::vector<Phase> phases_;
    std::vector<Vec2> normals_;
};

}  // namespace

void measureMotion(const PathOnGround& ball, const Log& log, bool isGravityKnown,
                   MeasuredBall& measured) {
    Motion motion(ball, log, measured);
    // A cap is told from damping by the flights, and the flights are clean only without the cap.
    motion.measureFlights();
    if (measured.gravity && measured.gravity->value < 3 * measured.gravity->error)
        measured.gravity.reset();
    measured.topSpeed = motion.takeSpeedLimit(SpeedLimit::Kind::Cap);
    measured.leastSpeed = motion.takeSpeedLimit(SpeedLimit::Kind::Least);
    motion.measureFlights();
    if (measured.gravity ? measured.gravity->value > 0 : isGravityKnown) {
        motion.measureRides();
    } else {
        motion.measureSlider();
    }
}

}  // namespace hillhop::hills
