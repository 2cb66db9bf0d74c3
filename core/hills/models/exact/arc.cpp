#include "core/hills/models/exact/arc.hpp"

#include "core/hills/models/exact/second_contact.hpp"
#include "core/hills/models/exact/track_series.hpp"

namespace hillhop::hills {
namespace {

/// The largest allowed size of a series' last term, in px or px/frame.
constexpr double kTolerance = 1e-9;
constexpr double kLongestFrames = 16;
/// A force or a speed must pass 0 by this share of its scale, so that rounding is no event.
constexpr double kHair = 1e-13;

}  // namespace

template <class Geometry>
[[gnu::flatten]] void Arc::expand(Geometry& geometry, const Track& track,
                                  const MaterialSettings& material, double gravity) {
    const bool rolling = start_.mode == Mode::Rolling;
    const double pull = rolling ? gravity / (1 + material.inertia) : gravity;
    const double drag = rolling ? 0 : material.friction * start_.slip;
    spins_ = material.inertia > 0;
    Series speedSquared;
    speed_[0] = start_.speed;
    rim_ = {start_.rim};
    angle_ = {};
    // Unrolled, each product of series has a known length, and needs no loop.
#pragma GCC unroll 16
    for (std::size_t n = 0; n < kSeriesTerms; ++n) {
        const TrackTerms terms = geometry.term(n, advance_, speed_);
        speedSquared[n] =
            n == 0 ? square(speed_[0]) : 2 * speed_[0] * speed_[n] + innerSquareTerm(speed_, n);
        load_[n] = gravity * terms.run - productTerm(speedSquared, geometry.turn, n);
        stride_[n] = terms.stride;
        drop_[n] = terms.drop;
        if (n + 1 == kSeriesTerms) break;

        const double integrate = kReciprocals[n + 1];
        advance_[n + 1] = speed_[n] * integrate;
        time_[n + 1] = terms.stride * integrate;
        speed_[n + 1] =
            (drag == 0 ? pull * terms.drop : pull * terms.drop - drag * load_[n]) * integrate;
        if (!spins_) continue;
        rim_[n + 1] = rolling ? speed_[n + 1] : drag * load_[n] / material.inertia * integrate;
        angle_[n + 1] = productTerm(rim_, stride_, n) / track.radius() * integrate;
    }
}

void Arc::build(const Track& track, const MaterialSettings& material, double gravity,
                const Motion& start) {
    start_ = start;
    const TrackShape shape = track.shapeAt(start.location);
    if (const auto* segment = std::get_if<Segment>(&shape)) {
        SegmentSeries geometry(*segment, start.location.place, track.radius());
        expand(geometry, track, material, gravity);
    } else if (const auto* cubic = std::get_if<CubicRates>(&shape)) {
        CubicSeries geometry(*cubic, track.radius());
        expand(geometry, track, material, gravity);
    } else {
        SteadySeries geometry(std::get<SteadyTurn>(shape));
        expand(geometry, track, material, gravity);
    }
    limitToAccuracy(track);
    limitToEvents(track, material, gravity);
    if (track.bounds().canPinch) limitToSecondContact(track);
    duration_ = std::max(0.0, Powers(length_).of(time_));
}

void Arc::limitToAccuracy(const Track& track) {
    end_ = ArcEnd::Accuracy;
    length_ = kLongestFrames / stride_[0];
    if (track.bounds().canPinch && track.bounds().longestRun < kInfinity) {
        const double room = track.bounds().longestRun / stride_[0];
        const double speed = std::abs(speed_[0]);
        length_ = std::min(
            length_,
            2 * room / (speed + std::sqrt(square(speed) + 2 * std::abs(speed_[1]) * room)));
    }
    // Check the last two terms, since symmetry can make every other one vanish.
    const double pace = 1 + std::abs(speed_[0]);
    for (const std::size_t n : {kSeriesTerms - 2, kSeriesTerms - 1}) {
        const double size = std::abs(advance_[n]) * stride_[0] + std::abs(time_[n]) * pace +
                            std::abs(speed_[n]) + std::abs(rim_[n]);
        if (size != 0) length_ = std::min(length_, std::pow(kTolerance / size, kReciprocals[n]));
    }
}

void Arc::endAt(std::optional<double> parameter, ArcEnd end) {
    if (!parameter) return;
    length_ = *parameter;
    end_ = end;
}

void Arc::limitToEvents(const Track& track, const MaterialSettings& material, double gravity) {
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

    if (material.friction == 0 || material.inertia == 0) return;
    Series margin;
    if (start_.mode == Mode::Sliding) {
        std::ranges::transform(speed_, rim_, margin.begin(), std::minus());
        endAt(firstDip(margin, start_.slip, speedHair, length_), ArcEnd::Grip);
        return;
    }
    const double needed = gravity * material.inertia / (1 + material.inertia);
    for (const double side : {1, -1}) {
        for (std::size_t n = 0; n < kSeriesTerms; ++n)
            margin[n] = material.friction * load_[n] - side * needed * drop_[n];
        endAt(firstDip(margin, 1, loadHair * (1 + material.friction), length_), ArcEnd::Skid);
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
    const ContactFrame contactFrame = track.contactFrame(motion.location);
    motion.centre = contactFrame.centre;
    motion.velocity = motion.speed * contactFrame.tangent();
}

}  // namespace hillhop::hills
