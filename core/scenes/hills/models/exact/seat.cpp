#include "core/scenes/hills/models/exact/seat.hpp"

namespace hillhop::hills {
namespace {

/// A joint that turns by less is a rounding error on a straight line.
constexpr double kLeastCorner = 1e-9;

}  // namespace

Interval Track::anglesAtJoint(SegmentIndex segment) const {
    const Segment after = ground_->segment(segment);
    return {std::atan(ground_->segment(segment - 1).jet(after.x.from).slope),
            std::atan(after.jet(after.x.from).slope)};
}

Footing Track::footing(const Seat& seat) const {
    const Segment segment = ground_->segment(seat.segment);
    Footing footing;
    if (seat.onCorner) {
        footing = {.point = {segment.x.from, segment.height(segment.x.from)},
                   .normal = rotated(kUp, seat.place),
                   .turn = 1,
                   .stride = radius_};
    } else {
        const Jet jet = segment.jet(seat.place);
        const double stretch = std::sqrt(1 + square(jet.slope));
        const double turn = jet.bend / (1 + square(jet.slope));
        footing = {.point = {seat.place, jet.y},
                   .normal = Vec2(jet.slope, -1) / stretch,
                   .turn = turn,
                   .stride = stretch + radius_ * turn};
    }
    footing.centre = footing.point + radius_ * footing.normal;
    return footing;
}

Seat Track::seatAt(const Foot& foot, Vec2 centre) const {
    if (foot.atJoint) {
        const Interval angles = anglesAtJoint(foot.segment);
        const Vec2 outward = centre - foot.at;
        if (angles.size() > kLeastCorner)
            return {foot.segment, true, angles.clamp(std::atan2(outward.x, -outward.y))};
    }
    return {foot.segment, false, ground_->segment(foot.segment).x.clamp(foot.at.x)};
}

Interval Track::extent(const Seat& seat) const {
    return seat.onCorner ? anglesAtJoint(seat.segment) : ground_->segment(seat.segment).x;
}

Seat Track::next(const Seat& seat, double way) const {
    const bool right = way > 0;
    const SegmentIndex joint = right && !seat.onCorner ? seat.segment + 1 : seat.segment;
    const Interval angles = anglesAtJoint(joint);
    if (!seat.onCorner && angles.size() > kLeastCorner)
        return {joint, true, right ? angles.from : angles.to};

    const SegmentIndex segment = right ? joint : joint - 1;
    const Interval places = ground_->segment(segment).x;
    // A hollow too shallow to count as a second contact puts the foot a little way along.
    const double skipped = radius_ * std::max(0.0, -angles.size()) * std::cos(angles.middle());
    return {segment, false, places.clamp(right ? places.from + skipped : places.to - skipped)};
}

}  // namespace hillhop::hills
