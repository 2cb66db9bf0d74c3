#include "core/hills/models/exact/height_track.hpp"

#include "core/ground/heights/nearest.hpp"

namespace hillhop::hills {
namespace {

/// In rad. A joint that turns by less is a rounding error on a straight line.
constexpr double kLeastCorner = 1e-9;

/// Along the track dx grows by 1 + radius · curvature, and the slope is that of the ground. The
/// chain rule then gives the track's third derivative from the ground's second and third.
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
            .roundingError = terrain.roundingError(),
            .seam = terrain.roundingError(),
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
    return {before.isGap() ? -kPi : std::atan(before.derivativesAt(after.x.from).slope),
            after.isGap() ? kPi : std::atan(after.derivativesAt(after.x.from).slope)};
}

ContactFrame HeightTrack::contactFrame(const ContactLocation& location) const {
    const Segment segment = terrain_.segment(location.segment);
    if (location.onCorner) {
        const Segment solid =
            segment.isGap() ? terrain_.segment(terrain_.stepped(location.segment, -1)) : segment;
        return onCorner({segment.x.from, solid.height(segment.x.from)}, location.place);
    }
    const Derivatives local = segment.derivativesAt(location.place);
    const double stretch = std::sqrt(1 + square(local.slope));
    const double turn = local.bend / (1 + square(local.slope));
    const Vec2 point(location.place, local.y);
    const Vec2 normal = Vec2(local.slope, -1) / stretch;
    return {point, normal, point + radius() * normal, turn, stretch + radius() * turn};
}

TrackShape HeightTrack::shapeAt(const ContactLocation& location) const {
    if (location.onCorner) return SteadyTurn{location.place, 1, radius()};
    return terrain_.segment(location.segment);
}

ContactLocation HeightTrack::locationAt(const ClosestPoint& closest, Vec2 centre,
                                        const Passage& /*passage*/) const {
    if (closest.atJoint) {
        const Interval angles = anglesAtJoint(closest.segment);
        const Vec2 outward = centre - closest.at;
        if (angles.size() > kLeastCorner)
            return {closest.segment, true, angles.clamp(std::atan2(outward.x, -outward.y))};
    }
    return {closest.segment, false, terrain_.segment(closest.segment).x.clamp(closest.at.x)};
}

Interval HeightTrack::extent(const ContactLocation& location, const Passage& /*passage*/) const {
    return location.onCorner ? anglesAtJoint(location.segment)
                             : terrain_.segment(location.segment).x;
}

ContactLocation HeightTrack::next(const ContactLocation& location, double way,
                                  const Passage& /*passage*/) const {
    const bool right = way > 0;
    const SegmentIndex joint =
        right && !location.onCorner ? terrain_.stepped(location.segment, 1) : location.segment;
    const Interval angles = anglesAtJoint(joint);
    if (!location.onCorner && angles.size() > kLeastCorner)
        return {joint, true, right ? angles.from : angles.to};

    const SegmentIndex segment = right ? joint : terrain_.stepped(joint, -1);
    const Interval places = terrain_.segment(segment).x;
    // A hollow too shallow to count as a second contact puts the closest point a little way along.
    const double skipped = radius() * std::max(0.0, -angles.size()) * std::cos(angles.middle());
    return {segment, false, places.clamp(right ? places.from + skipped : places.to - skipped)};
}

ContactLocation HeightTrack::pastLoop(ContactLocation location, double way,
                                      const Passage& /*passage*/) const {
    for (int doublings = 0; contactFrame(location).stride <= kLeastStride && doublings < 50;
         ++doublings)
        location.place += std::ldexp(way, doublings - 30);
    return location;
}

std::optional<ClosestPoint> HeightTrack::secondContact(const Contact& own, double way,
                                                       double reach) const {
    const double x = own.contactFrame.point.x;
    // The margin must not reach past a formula's narrowest wall.
    const double margin = 1e-7 * (terrain_.isTiled() ? std::min(radius(), 2.0) : radius());
    const double beyond = x + way * (margin + 1e-14 * std::abs(x));
    return closestPointOn(terrain_, own.contactFrame.centre, reach,
                          way > 0 ? Interval{beyond, kInfinity} : Interval{-kInfinity, beyond});
}

/// Smooth ground that bends less than the rim does cannot come back to touch it.
bool HeightTrack::hasSingleContact(const Contact& first, const Contact& last,
                                   double /*way*/) const {
    constexpr SegmentIndex kMostSegments = 64;
    const auto [left, right] = std::minmax(first.contactFrame.centre.x, last.contactFrame.centre.x);
    const SegmentIndex from = terrain_.segmentIndexAt(left - radius());
    const SegmentIndex to = terrain_.segmentIndexAt(right + radius());
    if (terrain_.stepsBetween(from, to) > kMostSegments) return false;
    double arriving = 0;
    for (SegmentIndex index = from; index <= to; index = terrain_.stepped(index, 1)) {
        const Segment segment = terrain_.segment(index);
        if (segment.isGap() || radius() * segment.bendBounds().bend > 0.9) return false;
        if (index != from &&
            std::abs(segment.derivativesAt(segment.x.from).slope - arriving) > kLeastCorner)
            return false;
        if (index != to) arriving = segment.derivativesAt(segment.x.to).slope;
    }
    return true;
}

double HeightTrack::sag(const ContactFrame& first, const ContactFrame& last) const {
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
