#include "core/scenes/hills/models/exact/height_track.hpp"

#include "core/terrain/nearest.hpp"

namespace hillhop::hills {
namespace {

/// A joint that turns by less is a rounding error on a straight line.
constexpr double kLeastCorner = 1e-9;

/// Along the track dx grows by 1 + radius · curvature, and the slope is that of the ground. The
/// chain rule then gives its third derivative from the ground's second and third.
double trackBendRate(const Terrain& terrain, double radius) {
    const std::optional<BendBounds> bounds = terrain.wholeBendBounds();
    if (!bounds) return kInfinity;
    const auto [bend, bendRate] = *bounds;
    const double leastRun = 1 - radius * bend;
    if (leastRun <= 0) return kInfinity;
    return (bendRate + radius * bend * square(bend)) / (leastRun * square(leastRun));
}

Track::Bounds boundsOn(const Terrain& terrain, double radius) {
    constexpr double kRoundEnough = 1e4;
    const double roundness = 1 / std::max(terrain.sharpestCrest(), 1 / kRoundEnough);
    return {.canPinch = radius * terrain.tightestValley() >= 1,
            .longestRun = radius / 2,
            .blur = terrain.blur(),
            .seam = terrain.blur(),
            .roundness = roundness,
            .leastDepth = (radius + roundness) / std::sqrt(1 + square(terrain.steepestSlope())),
            .bendRate = trackBendRate(terrain, radius)};
}

}  // namespace

HeightTrack::HeightTrack(const Terrain& terrain, double radius)
    : Track(terrain, radius, boundsOn(terrain, radius)), terrain_(terrain) {}

Interval HeightTrack::anglesAtJoint(SegmentIndex segment) const {
    const Segment after = terrain_.segment(segment);
    const Segment before = terrain_.segment(terrain_.stepped(segment, -1));
    // The foot of a cliff is a corner that turns under, so the ball drops off it.
    return {before.isGap() ? -kPi : std::atan(before.jet(after.x.from).slope),
            after.isGap() ? kPi : std::atan(after.jet(after.x.from).slope)};
}

Footing HeightTrack::footing(const Seat& seat) const {
    const Segment segment = terrain_.segment(seat.segment);
    if (seat.onCorner) {
        const Segment solid =
            segment.isGap() ? terrain_.segment(terrain_.stepped(seat.segment, -1)) : segment;
        return onCorner({segment.x.from, solid.height(segment.x.from)}, seat.place);
    }
    const Jet jet = segment.jet(seat.place);
    const double stretch = std::sqrt(1 + square(jet.slope));
    const double turn = jet.bend / (1 + square(jet.slope));
    const Vec2 point(seat.place, jet.y);
    const Vec2 normal = Vec2(jet.slope, -1) / stretch;
    return {point, normal, point + radius() * normal, turn, stretch + radius() * turn};
}

TrackShape HeightTrack::shapeAt(const Seat& seat) const {
    if (seat.onCorner) return SteadyTurn{seat.place, 1, radius()};
    return terrain_.segment(seat.segment);
}

Seat HeightTrack::seatAt(const Foot& foot, Vec2 centre, const Passage& /*passage*/) const {
    if (foot.atJoint) {
        const Interval angles = anglesAtJoint(foot.segment);
        const Vec2 outward = centre - foot.at;
        if (angles.size() > kLeastCorner)
            return {foot.segment, true, angles.clamp(std::atan2(outward.x, -outward.y))};
    }
    return {foot.segment, false, terrain_.segment(foot.segment).x.clamp(foot.at.x)};
}

Interval HeightTrack::extent(const Seat& seat, const Passage& /*passage*/) const {
    return seat.onCorner ? anglesAtJoint(seat.segment) : terrain_.segment(seat.segment).x;
}

Seat HeightTrack::next(const Seat& seat, double way, const Passage& /*passage*/) const {
    const bool right = way > 0;
    const SegmentIndex joint =
        right && !seat.onCorner ? terrain_.stepped(seat.segment, 1) : seat.segment;
    const Interval angles = anglesAtJoint(joint);
    if (!seat.onCorner && angles.size() > kLeastCorner)
        return {joint, true, right ? angles.from : angles.to};

    const SegmentIndex segment = right ? joint : terrain_.stepped(joint, -1);
    const Interval places = terrain_.segment(segment).x;
    // A hollow too shallow to count as a second contact puts the foot a little way along.
    const double skipped = radius() * std::max(0.0, -angles.size()) * std::cos(angles.middle());
    return {segment, false, places.clamp(right ? places.from + skipped : places.to - skipped)};
}

Seat HeightTrack::pastLoop(Seat seat, double way, const Passage& /*passage*/) const {
    for (int doublings = 0; footing(seat).stride <= kLeastStride && doublings < 50; ++doublings)
        seat.place += std::ldexp(way, doublings - 30);
    return seat;
}

std::optional<Foot> HeightTrack::rival(const Stance& own, double way, double reach) const {
    const double x = own.footing.point.x;
    // The margin must not reach past a formula's narrowest wall.
    const double margin = 1e-7 * (terrain_.isTiled() ? std::min(radius(), 2.0) : radius());
    const double beyond = x + way * (margin + 1e-14 * std::abs(x));
    return nearestFoot(terrain_, own.footing.centre, reach,
                       way > 0 ? Interval{beyond, kInfinity} : Interval{-kInfinity, beyond});
}

double HeightTrack::sag(const Footing& first, const Footing& last) const {
    const double chord = distance(first.centre, last.centre);
    return chord * (chord + 2 * radius() * distance(first.normal, last.normal));
}

/// A parabola never falls below its chord, so it is enough that both ends are clear.
bool HeightTrack::isPlainlyClear(Vec2 start, Vec2 end, double /*lift*/) const {
    const Band band =
        terrain_.band(Interval{std::min(start.x, end.x), std::max(start.x, end.x)}.grown(radius()));
    const double headroom = band.halfThickness + radius() * std::sqrt(1 + square(band.slope));
    const auto isClear = [&](Vec2 at) {
        return band.middleY + band.slope * (at.x - band.x.middle()) - at.y > headroom;
    };
    return isClear(start) && isClear(end);
}

}  // namespace hillhop::hills
