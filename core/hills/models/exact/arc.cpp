#include "core/hills/models/exact/arc.hpp"

#include "core/hills/models/exact/contact_laws.hpp"
#include "core/hills/models/exact/second_contact.hpp"
#include "core/hills/models/exact/track_series.hpp"

namespace hillhop::hills {
namespace {

/// A force or a speed must pass 0 by this share of its scale, so that rounding is no event.
constexpr double kHair = 1e-13;

}  // namespace

template <class Geometry>
[[gnu::flatten]] void Arc::expand(Geometry& geometry, const Track& track, const Physics& physics,
                                  double gravity) {
    const double inertia = physics.inertia;
    const bool rolling = start_.mode == Mode::Rolling;
    const bool sliding = start_.mode == Mode::Sliding;
    // What a force on the centre has to move: a rolling ball's spin too, and all of a belt.
    const double mass = rolling ? 1 + inertia : sliding ? 1 : kInfinity;
    const double pull = gravity / mass;
    // These are for each unit of support.
    const double resistance = material_.rolling * start_.turn;
    const double drag = sliding ? material_.friction * start_.slip : resistance / mass;
    const double torque = start_.turn == 0 ? 0 : drag - resistance;
    const bool hasAir = !physics.air.isVacuum();
    spins_ = inertia > 0;
    Series speedSquared;
    speed_[0] = start_.speed;
    rim_ = {start_.rim};
    angle_ = {};
    air_ = {};
    Series airForce;
    // Unrolled, each product of series has a known length, and needs no loop.
#pragma GCC unroll 16
    for (std::size_t n = 0; n < kSeriesTerms; ++n) {
        const TrackTerms terms = geometry.term(n, advance_, speed_);
        speedSquared[n] =
            n == 0 ? square(speed_[0]) : 2 * speed_[0] * speed_[n] + innerSquareTerm(speed_, n);
        load_[n] = gravity * terms.run - productTerm(speedSquared, geometry.turn, n);
        stride_[n] = terms.stride;
        run_[n] = terms.run;
        drop_[n] = terms.drop;
        if (n + 1 == kSeriesTerms) break;

        const double integrate = kReciprocals[n + 1];
        advance_[n + 1] = speed_[n] * integrate;
        time_[n + 1] = terms.stride * integrate;
        speed_[n + 1] =
            (drag == 0 ? pull * terms.drop : pull * terms.drop - drag * load_[n]) * integrate;
        if (hasAir) {
            airForce[n] =
                physics.air.damping * speed_[n] + physics.air.drag * start_.way * speedSquared[n];
            air_[n] = productTerm(airForce, stride_, n);
            speed_[n + 1] -= air_[n] / mass * integrate;
        }
        if (!spins_) continue;
        rim_[n + 1] = rolling ? speed_[n + 1] : torque * load_[n] / inertia * integrate;
        angle_[n + 1] = productTerm(rim_, stride_, n) / track.radius() * integrate;
    }
}

void Arc::build(const Track& track, const Physics& physics, double gravity, const Motion& start) {
    start_ = start;
    material_ = physics.materialOf(track.surfaceAt(start.location));
    const TrackShape shape = track.shapeAt(start.location);
    if (const auto* segment = std::get_if<Segment>(&shape)) {
        SegmentSeries geometry(*segment, start.location.place, track.radius());
        expand(geometry, track, physics, gravity);
    } else if (const auto* cubic = std::get_if<CubicRates>(&shape)) {
        CubicSeries geometry(*cubic, track.radius());
        expand(geometry, track, physics, gravity);
    } else {
        SteadySeries geometry(std::get<SteadyTurn>(shape));
        expand(geometry, track, physics, gravity);
    }
    for (std::size_t n = 1; n < kSeriesTerms && material_.belt != 0; ++n)
        impulse_[n] = speed_[n] - (gravity * drop_[n - 1] - air_[n - 1]) * kReciprocals[n];
    limitToAccuracy(track, physics.air);
    limitToEvents(track, physics, gravity);
    if (track.bounds().canPinch) limitToSecondContact(track);
    duration_ = std::max(0.0, Powers(length_).of(time_));
}

void Arc::limitToAccuracy(const Track& track, const Air& air) {
    end_ = ArcEnd::Accuracy;
    const double speed = std::abs(speed_[0]);
    length_ = longestSeries(air, speed) / stride_[0];
    double longestRun = track.bounds().canPinch ? track.bounds().longestRun : kInfinity;
    if (start_.passage.isInGate())
        longestRun = std::min(longestRun, track.moveInGate(start_.passage, start_.centre, speed));
    if (longestRun < kInfinity) {
        const double room = longestRun / stride_[0];
        length_ = std::min(
            length_,
            2 * room / (speed + std::sqrt(square(speed) + 2 * std::abs(speed_[1]) * room)));
    }
    length_ = accurateLength(length_, [&](std::size_t n) {
        return std::abs(advance_[n]) * stride_[0] + std::abs(time_[n]) * (1 + speed) +
               std::abs(speed_[n]) + std::abs(rim_[n]);
    });
}

void Arc::endAt(std::optional<double> parameter, ArcEnd end) {
    if (!parameter) return;
    length_ = *parameter;
    end_ = end;
}

void Arc::limitToEvents(const Track& track, const Physics& physics, double gravity) {
    const double way = start_.way;
    const double speedHair = kHair * (std::abs(speed_[0]) + std::abs(rim_[0]) + gravity);
    const double loadHair = kHair * (gravity * stride_[0] + std::abs(load_[0]));
    endAt(firstDip(speed_, way, speedHair, length_), ArcEnd::Stop);
    endAt(firstDip(load_, 1, loadHair, length_), ArcEnd::Lift);
    if (track.bounds().canPinch) endAt(firstDip(stride_, 1, 0, length_), ArcEnd::Accuracy);

    const Interval places = track.extent(start_.location, start_.passage);
    const double room =
        way > 0 ? places.to - start_.location.place : start_.location.place - places.from;
    if (room < kInfinity) endAt(firstDip(advance_, -way, room, length_), ArcEnd::Edge);

    if (const Vec2 oneWay = track.oneWayAt(start_.location); oneWay != Vec2()) {
        Series facing;
        for (std::size_t n = 0; n < kSeriesTerms; ++n)
            facing[n] = dot(oneWay, {drop_[n], -run_[n]});
        endAt(firstDip(facing, 1, 0, length_), ArcEnd::Through);
    }
    if (spins_ && material_.rolling > 0 && start_.turn != 0)
        endAt(firstDip(rim_, start_.turn, speedHair, length_), ArcEnd::Halt);
    // With no spin and no belt, a ball grips when it stops.
    if (material_.friction > 0 && (spins_ || material_.belt != 0))
        limitToGrip(physics, gravity, speedHair, loadHair);
}

void Arc::limitToGrip(const Physics& physics, double gravity, double speedHair, double loadHair) {
    Series margin;
    if (start_.mode == Mode::Sliding) {
        std::ranges::transform(speed_, rim_, margin.begin(), std::minus());
        margin[0] = speed_[0] - material_.belt - rim_[0];
        endAt(firstDip(margin, start_.slip, speedHair + kHair * std::abs(material_.belt), length_),
              ArcEnd::Grip);
        return;
    }
    // The same balance as in ContactLaws::gripNeeded, times the stride.
    const double inertia = physics.inertia;
    const bool rolling = start_.mode == Mode::Rolling;
    const double limit = rolling ? material_.friction : holdingGrip(material_, inertia);
    const double ofGravity = rolling ? gravity * inertia / (1 + inertia) : gravity;
    const double ofAir = rolling ? inertia / (1 + inertia) : 1;
    const double ofLoad = material_.rolling * start_.turn / (1 + inertia);
    for (const double side : {1, -1}) {
        for (std::size_t n = 0; n < kSeriesTerms; ++n)
            margin[n] = (limit - side * ofLoad) * load_[n] - side * ofGravity * drop_[n] +
                        side * ofAir * air_[n];
        endAt(firstDip(margin, 1, loadHair * (1 + material_.friction), length_), ArcEnd::Skid);
    }
}

void Arc::limitToSecondContact(const Track& track) {
    const std::optional<SecondContact> secondContact =
        findSecondContact(track, start_, advance_, length_);
    if (!secondContact) return;
    endAt(secondContact->parameter, secondContact->closest ? ArcEnd::Pinch : ArcEnd::Accuracy);
    secondContact_ = secondContact->closest.value_or(ClosestPoint());
}

/// Newton's method, kept inside the arc.
double Arc::parameterAfter(double time) const {
    Interval bracket{0, length_};
    double parameter = bracket.clamp(
        2 * time /
        (stride_[0] + std::sqrt(std::max(0.0, square(stride_[0]) + 2 * stride_[1] * time))));
    for (int iteration = 0; iteration < 60; ++iteration) {
        const Powers powers(parameter);
        const double late = powers.of(time_) - time;
        const double next = parameter - late / powers.of(stride_);
        (late < 0 ? bracket.from : bracket.to) = parameter;
        // The next error is about the square of this one.
        if (std::abs(next - parameter) <= 1e-7 * length_) return next;
        parameter = bracket.contains(next) ? next : bracket.middle();
    }
    return parameter;
}

void Arc::moveTo(const Track& track, double parameter, Motion& motion) const {
    const Powers powers(parameter);
    motion.location.place = start_.location.place + powers.of(advance_);
    motion.speed = powers.of(speed_);
    if (spins_) {
        motion.rim = powers.of(rim_);
        motion.angle = start_.angle + powers.of(angle_);
    }
    if (material_.belt != 0) motion.work = start_.work + material_.belt * powers.of(impulse_);
    const ContactFrame contactFrame = track.contactFrame(motion.location);
    motion.centre = contactFrame.centre;
    motion.velocity = motion.speed * contactFrame.tangent();
}

}  // namespace hillhop::hills
