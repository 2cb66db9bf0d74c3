#include "core/hills/models/exact/path_track.hpp"

#include <glm/common.hpp>

namespace hillhop::hills {

namespace {

/// The smallest share of a span that is still halved.
constexpr double kLeastPart = 0.01;

bool runsBack(const ContactLocation& location) {
    return location.segment % 2 != 0;
}

/// The parameter of the location's span.
double parameterOf(const ContactLocation& location) {
    if (location.onCorner) return runsBack(location) ? 1 : 0;
    return runsBack(location) ? -location.place : location.place;
}

ContactLocation locationOn(std::size_t span, double parameter, bool back) {
    return {2 * static_cast<SegmentIndex>(span) + (back ? 1 : 0), false,
            back ? -parameter : parameter};
}

double angleOfNormal(Vec2 normal) {
    return std::atan2(normal.x, -normal.y);
}

/// True only if the span nowhere curves as tightly as a ball of this radius, with some to spare.
bool isGentle(const Span& span, double radius) {
    double leastRate = span.size;
    if (span.kind == Span::Kind::Cubic) {
        const Vec2 chord = span.to - span.from;
        leastRate = 3 *
                    std::min({dot(span.out, chord), dot(chord + span.in - span.out, chord),
                              -dot(span.in, chord)}) /
                    length(chord);
    }
    return leastRate > 0 && radius * span.bendBound() < 0.9 * square(leastRate);
}

/// True only if `area` is over `reach` from the strip along the span's chord that holds the span.
bool isBeside(const Rect& area, const Span& span, double reach) {
    const Vec2 across = quarterTurn(span.to - span.from);
    const double width = length(across);
    Interval strip{0, 0};
    if (span.kind == Span::Kind::Cubic) {
        strip.include(0.75 * dot(span.out, across));
        strip.include(0.75 * dot(span.in, across));
    } else {
        strip.include(-span.size * span.sweep / 8 * width);
    }
    const double spread = dot(area.size(), glm::abs(across)) / 2;
    return !strip.grown(reach * width + spread).contains(dot(area.centre() - span.from, across));
}

/// True only if `span` is straight, and all `points` are on one side of it by at least `reach`.
bool areOffLine(std::initializer_list<Vec2> points, const Span& span, double reach) {
    if (span.kind != Span::Kind::Line) return false;
    Interval offsets = kEmptyInterval;
    for (const Vec2 point : points)
        offsets.include(cross(span.to - span.from, point - span.from) / span.size);
    return offsets.from >= reach || offsets.to <= -reach;
}

/// True only if both spans are circular, and `other` is at least `reach` from all of the circle on
/// which `centre` goes round `own`.
bool isOffCircle(Vec2 centre, const Span& own, const Span& other, double reach) {
    if (own.kind != Span::Kind::Circle || other.kind != Span::Kind::Circle) return false;
    const auto middleOf = [](const Span& arc) {
        return arc.from + arc.size / arc.sweep * rotated({0, 1}, arc.heading);
    };
    const double gap = distance(centre, middleOf(own)) - other.size / std::abs(other.sweep);
    return std::abs(gap) - distance(middleOf(own), middleOf(other)) >= reach;
}

std::array<Span, 2> halvesOf(const Span& cubic) {
    const Vec2 chord = cubic.to - cubic.from;
    const Vec2 middle = cubic.from + chord / 2.0 + 0.375 * (cubic.out + cubic.in);
    const Vec2 handle = chord / 4.0 + (cubic.in - cubic.out) / 8.0;
    return {Span{Span::Kind::Cubic, cubic.from, middle, cubic.out / 2.0, -handle},
            Span{Span::Kind::Cubic, middle, cubic.to, handle, cubic.in / 2.0}};
}

/// False only if `part`, which has these `places` in its span, is harmless or over `reach` from
/// `area`. A cubic is halved until it is small beside the area.
template <class IsHarmless>
bool comesNear(const Rect& area, double reach, const Span& part, Interval places,
               const IsHarmless& isHarmless) {
    if (squaredDistance(part.bounds(), area) > square(reach) || isHarmless(places) ||
        isBeside(area, part, reach))
        return false;
    const double small = std::max(square(reach / 2), lengthSquared(area.size()));
    if (part.kind != Span::Kind::Cubic || places.size() < kLeastPart ||
        lengthSquared(part.to - part.from) < small)
        return true;
    const auto [early, late] = halvesOf(part);
    return comesNear(area, reach, early, {places.from, places.middle()}, isHarmless) ||
           comesNear(area, reach, late, {places.middle(), places.to}, isHarmless);
}

}  // namespace

PathTrack::PathTrack(const PathGround& paths, double radius)
    : Track(paths, radius, {.canPinch = true, .seam = 3e-8, .leastDepth = -radius}),
      paths_(paths) {}

ContactFrame PathTrack::contactFrame(const ContactLocation& location) const {
    const Span& span = spanOf(location);
    if (location.onCorner)
        return onCorner(runsBack(location) ? span.to : span.from, location.place);
    const CurveDerivatives local = span.derivativesAt(parameterOf(location));
    const double sign = runsBack(location) ? -1 : 1;
    const double stretch = length(local.rate);
    const Vec2 normal = quarterTurn(local.rate) * (-sign / stretch);
    const double turn = sign * local.turn();
    return {local.at, normal, local.at + radius() * normal, turn, stretch + radius() * turn};
}

TrackShape PathTrack::shapeAt(const ContactLocation& location) const {
    if (location.onCorner) return SteadyTurn{location.place, 1, radius()};
    const Span& span = spanOf(location);
    const double sign = runsBack(location) ? -1 : 1;
    if (span.kind == Span::Kind::Cubic) {
        const CurveDerivatives local = span.derivativesAt(parameterOf(location));
        return CubicRates{sign * local.rate, local.bend, sign * span.jerk()};
    }
    const ContactFrame here = contactFrame(location);
    return SteadyTurn{angleOfNormal(here.normal), here.turn, here.stride};
}

ContactLocation PathTrack::locationAt(const ClosestPoint& closest, Vec2 centre,
                                      const Passage& passage) const {
    const Vec2 outward = centre - closest.at;
    if (closest.atJoint) {
        const ContactLocation corner{2 * closest.segment + (closest.place == 0 ? 0 : 1), true,
                                     angleOfNormal(outward)};
        return extent(corner, passage).size() > kLeastPivot ? corner : next(corner, 1, passage);
    }
    const auto span = static_cast<std::size_t>(closest.segment);
    return locationOn(
        span, closest.place,
        cross(paths_.index().spans()[span].derivativesAt(closest.place).rate, outward) > 0);
}

PathTrack::Turning PathTrack::firstTurning(const ContactLocation& corner, double way,
                                           const Passage& passage) const {
    const ContactFrame here = contactFrame(corner);
    const Turning own{.span = static_cast<std::size_t>(corner.segment / 2),
                      .place = parameterOf(corner),
                      .isBackwards = runsBack(corner)};
    return paths_.firstTurning(here.point, way * here.tangent(), way, passage).value_or(own);
}

Interval PathTrack::extent(const ContactLocation& location, const Passage& passage) const {
    if (!location.onCorner) return runsBack(location) ? Interval{-1, 0} : Interval{0, 1};
    const auto room = [&](double way) {
        return std::clamp(firstTurning(location, way, passage).pivot, 0.0, kPi);
    };
    return {location.place - room(-1), location.place + room(1)};
}

ContactLocation PathTrack::next(const ContactLocation& location, double way,
                                const Passage& passage) const {
    ContactLocation corner = location;
    if (!location.onCorner) {
        // The end of one side is the start of the other.
        const Span& span = spanOf(location);
        const bool isAtEnd = (way > 0) != runsBack(location);
        const Vec2 rate =
            (runsBack(location) ? -1.0 : 1.0) * span.derivativesAt(isAtEnd ? 1 : 0).rate;
        corner = {location.segment / 2 * 2 + (isAtEnd ? 1 : 0), true, std::atan2(rate.y, rate.x)};
    }
    const Turning turning = firstTurning(corner, way, passage);
    if (!location.onCorner && turning.pivot > kLeastPivot) return corner;
    ContactLocation after =
        locationOn(turning.span, turning.place, turning.isBackwards == (way > 0));
    if (turning.pivot < 0) {
        // A hollow too shallow to count as a second contact puts the closest point a little way
        // along.
        const double stride = std::max(contactFrame(after).stride, spanOf(after).size / 4);
        after.place =
            extent(after, passage).clamp(after.place - way * radius() * turning.pivot / stride);
    }
    return after;
}

ContactLocation PathTrack::pastLoop(ContactLocation location, double way,
                                    const Passage& passage) const {
    constexpr int kMostSpans = 16;
    constexpr double kFirstStep = 0x1p-40;
    double step = kFirstStep;
    for (int spans = 0; spans < kMostSpans && contactFrame(location).stride <= kLeastStride;
         step *= 2) {
        location.place += way * step;
        if (extent(location, passage).contains(location.place)) continue;
        location = next(location, way, passage);
        step = kFirstStep;
        ++spans;
    }
    return location;
}

std::optional<ClosestPoint> PathTrack::secondContact(const Contact& own, double way,
                                                     double reach) const {
    const Vec2 point = own.contactFrame.point;
    const double same = 1e-7 * radius() + 1e-14 * (std::abs(point.x) + std::abs(point.y));
    std::optional<ClosestPoint> nearest;
    paths_.forEachClosestPoint(
        own.contactFrame.centre, reach, own.passage, [&](ClosestPoint closest) {
            if (lengthSquared(closest.at - point) <= square(same)) return;
            // What is behind cannot be hit, but shows that the ball may have grazed it on the way.
            if (way * dot(closest.at - point, own.contactFrame.tangent()) <= 0)
                closest.distance = std::max(closest.distance, radius());
            if (closest.distance > reach) return;
            nearest = closest;
            reach = closest.distance;
        });
    return nearest;
}

template <class IsHarmless>
bool PathTrack::isNearAny(const Rect& area, const IsHarmless& isHarmless) const {
    double limit = square(radius());
    paths_.index().tree().search(
        [&](const Rect& box) { return squaredDistance(box, area); }, limit,
        [&](std::size_t span) {
            const auto isHarmlessPart = [&](Interval places) { return isHarmless(span, places); };
            if (comesNear(area, radius(), paths_.index().spans()[span], {0, 1}, isHarmlessPart))
                limit = -1;
        });
    return limit < 0;
}

bool PathTrack::passes(const Passage& passage, std::size_t span, Interval places) const {
    // One passage entry must cover both ends. Its drift is left out, since that varies along an
    // arc.
    return std::ranges::any_of(passage.entries, [&](const Passage::Entry& entry) {
        const Passage alone{.entries = {{{entry.stretch, entry.passes}}}};
        return entry.passes && paths_.ignores(alone, span, places.from) &&
               paths_.ignores(alone, span, places.to);
    });
}

bool PathTrack::continuesGently(std::size_t span, std::size_t other) const {
    const PathIndex& index = paths_.index();
    const bool isAfter = index.neighbour(span, 1) == other;
    // Two spans that close a body can meet at both ends.
    if (isAfter == (index.neighbour(span, -1) == other)) return false;
    const Vec2 arriving = index.spans()[isAfter ? span : other].arriving;
    const Vec2 leaving = index.spans()[isAfter ? other : span].leaving;
    return lengthSquared(leaving - arriving) < square(kLeastPivot) &&
           isGentle(index.spans()[other], radius());
}

/// A gentle curve must turn by over a half turn to come back to a ball that touches it, and two
/// spans cannot.
bool PathTrack::hasSingleContact(const Contact& first, const Contact& last, double way) const {
    if (first.location.onCorner) return false;
    const auto own = static_cast<std::size_t>(first.location.segment / 2);
    const bool isOwnGentle = isGentle(spanOf(first.location), radius());
    Rect swept;
    swept.include(first.contactFrame.centre);
    swept.include(last.contactFrame.centre);
    const bool keepsPassing = first.passage.passesAny() && first.passage == last.passage;
    // Distances alone would take thousands of probes to clear the far side of a snug channel.
    const auto isAcrossChannel = [&](const Span& other) {
        const Span& ridden = spanOf(first.location);
        const double reach = radius() - bounds().seam / 2;
        return ridden.kind == Span::Kind::Line
                   ? areOffLine({first.contactFrame.centre, last.contactFrame.centre}, other, reach)
                   : isOffCircle(first.contactFrame.centre, ridden, other, reach);
    };
    const auto isHarmless = [&](std::size_t span, Interval places) {
        return span == own || isAcrossChannel(paths_.index().spans()[span]) ||
               (isOwnGentle && continuesGently(own, span)) ||
               (keepsPassing && passes(first.passage, span, places));
    };
    if (isNearAny(swept, isHarmless)) return false;
    // A ball that runs into its own span is still in it at the end, since no arc passes a tight
    // valley.
    return isOwnGentle || spanOf(first.location).kind != Span::Kind::Cubic ||
           !secondContact({last.location, last.contactFrame, {}}, way, radius());
}

/// A span can turn one way and then the other, which its ends do not show; hence the margin.
double PathTrack::sag(const ContactFrame& first, const ContactFrame& last) const {
    const double chord = distance(first.centre, last.centre);
    const double turned = distance(first.normal, last.normal);
    return chord * (1.25 * chord * (1 + turned) + 2 * radius() * turned);
}

bool PathTrack::isPlainlyClear(Vec2 start, Vec2 end, double lift) const {
    Rect swept;
    swept.include(start);
    swept.include(end);
    swept.y.from -= lift;
    // Half of what a TouchSearch allows for rounding, so that a fall along a wall counts as clear
    // too.
    const double reach = radius() - 5e-12;
    return !isNearAny(swept, [&](std::size_t span, Interval /*places*/) {
        return areOffLine({start, end, start + lift * kUp, end + lift * kUp},
                          paths_.index().spans()[span], reach);
    });
}

bool PathTrack::letIn(Passage& passage, const ContactLocation& location) const {
    return paths_.hasGates() &&
           paths_.letIn(passage, {.segment = location.segment / 2}, contactFrame(location).normal);
}

/// The floor keeps a ball that skims along a gate to a few hundred moves in a frame.
double PathTrack::moveInGate(Passage passage, Vec2 centre, double speed) const {
    return std::max({paths_.leaveGates(passage, centre), radius() / 100, speed / 256});
}

Passage PathTrack::ridden(Passage passage, const ContactLocation& location) const {
    if (passage.isInGate()) paths_.leaveGates(passage, contactFrame(location).centre);
    return paths_.hasCrossings() ? contact(location, passage).passage : passage;
}

Contact PathTrack::contact(const ContactLocation& location, const Passage& passage) const {
    Contact contact{location, contactFrame(location), passage};
    if (paths_.hasCrossings())
        paths_.ride(contact.passage,
                    paths_.index().stationAt(static_cast<std::size_t>(location.segment / 2),
                                             parameterOf(location)),
                    contact.contactFrame.centre);
    return contact;
}

Passage PathTrack::flown(Passage passage, Vec2 centre) const {
    if (passage.isInGate()) paths_.leaveGates(passage, centre);
    if (paths_.hasCrossings()) paths_.fly(passage, centre);
    return passage;
}

}  // namespace hillhop::hills
