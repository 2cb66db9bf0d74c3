#include "core/scenes/hills/models/exact/path_track.hpp"

namespace hillhop::hills {

namespace {

bool runsBack(const Seat& seat) {
    return seat.segment % 2 != 0;
}

/// The parameter of the seat's span.
double parameterOf(const Seat& seat) {
    if (seat.onCorner) return runsBack(seat) ? 1 : 0;
    return runsBack(seat) ? -seat.place : seat.place;
}

Seat seatOn(std::size_t span, double parameter, bool back) {
    return {2 * static_cast<SegmentIndex>(span) + (back ? 1 : 0), false,
            back ? -parameter : parameter};
}

double angleOfNormal(Vec2 normal) {
    return std::atan2(normal.x, -normal.y);
}

}  // namespace

PathTrack::PathTrack(const PathGround& paths, double radius)
    : Track(paths, radius, {.canPinch = true, .seam = 3e-8, .leastDepth = -radius}),
      paths_(paths) {}

Footing PathTrack::footing(const Seat& seat) const {
    const Span& span = spanOf(seat);
    if (seat.onCorner) return onCorner(runsBack(seat) ? span.to : span.from, seat.place);
    const CurveJet jet = span.jet(parameterOf(seat));
    const double sign = runsBack(seat) ? -1 : 1;
    const double stretch = length(jet.rate);
    const Vec2 normal = quarterTurn(jet.rate) * (-sign / stretch);
    const double turn = sign * jet.turn();
    return {jet.at, normal, jet.at + radius() * normal, turn, stretch + radius() * turn};
}

TrackShape PathTrack::shapeAt(const Seat& seat) const {
    if (seat.onCorner) return SteadyTurn{seat.place, 1, radius()};
    const Span& span = spanOf(seat);
    const double sign = runsBack(seat) ? -1 : 1;
    if (span.kind == Span::Kind::Cubic) {
        const CurveJet jet = span.jet(parameterOf(seat));
        return CubicRates{sign * jet.rate, jet.bend, sign * span.jerk()};
    }
    const Footing here = footing(seat);
    return SteadyTurn{angleOfNormal(here.normal), here.turn, here.stride};
}

Seat PathTrack::seatAt(const Foot& foot, Vec2 centre, const Passage& passage) const {
    const Vec2 outward = centre - foot.at;
    if (foot.atJoint) {
        const Seat corner{2 * foot.segment + (foot.place == 0 ? 0 : 1), true,
                          angleOfNormal(outward)};
        return extent(corner, passage).size() > kLeastPivot ? corner : next(corner, 1, passage);
    }
    const auto span = static_cast<std::size_t>(foot.segment);
    return seatOn(span, foot.place,
                  cross(paths_.index().spans()[span].jet(foot.place).rate, outward) > 0);
}

PathTrack::Turning PathTrack::firstTurning(const Seat& corner, double way,
                                           const Passage& passage) const {
    const Footing here = footing(corner);
    const Turning own{.span = static_cast<std::size_t>(corner.segment / 2),
                      .place = parameterOf(corner),
                      .isBackwards = runsBack(corner)};
    return paths_.firstTurning(here.point, way * here.tangent(), way, passage).value_or(own);
}

Interval PathTrack::extent(const Seat& seat, const Passage& passage) const {
    if (!seat.onCorner) return runsBack(seat) ? Interval{-1, 0} : Interval{0, 1};
    const auto room = [&](double way) {
        return std::clamp(firstTurning(seat, way, passage).pivot, 0.0, kPi);
    };
    return {seat.place - room(-1), seat.place + room(1)};
}

Seat PathTrack::next(const Seat& seat, double way, const Passage& passage) const {
    Seat corner = seat;
    if (!seat.onCorner) {
        // The end of one side is the start of the other.
        const Span& span = spanOf(seat);
        const bool isAtEnd = (way > 0) != runsBack(seat);
        const Vec2 rate = (runsBack(seat) ? -1.0 : 1.0) * span.jet(isAtEnd ? 1 : 0).rate;
        corner = {seat.segment / 2 * 2 + (isAtEnd ? 1 : 0), true, std::atan2(rate.y, rate.x)};
    }
    const Turning turning = firstTurning(corner, way, passage);
    if (!seat.onCorner && turning.pivot > kLeastPivot) return corner;
    Seat after = seatOn(turning.span, turning.place, turning.isBackwards == (way > 0));
    if (turning.pivot < 0) {
        // A hollow too shallow to count as a second contact puts the foot a little way along.
        const double stride = std::max(footing(after).stride, spanOf(after).size / 4);
        after.place =
            extent(after, passage).clamp(after.place - way * radius() * turning.pivot / stride);
    }
    return after;
}

Seat PathTrack::pastLoop(Seat seat, double way, const Passage& passage) const {
    constexpr int kMostSpans = 16;
    constexpr double kFirstStep = 0x1p-40;
    double step = kFirstStep;
    for (int spans = 0; spans < kMostSpans && footing(seat).stride <= kLeastStride; step *= 2) {
        seat.place += way * step;
        if (extent(seat, passage).contains(seat.place)) continue;
        seat = next(seat, way, passage);
        step = kFirstStep;
        ++spans;
    }
    return seat;
}

std::optional<Foot> PathTrack::rival(const Seat& seat, double way, double reach,
                                     const Passage& passage) const {
    const Footing own = footing(seat);
    const double same = 1e-7 * radius() + 1e-14 * (std::abs(own.point.x) + std::abs(own.point.y));
    std::optional<Foot> nearest;
    paths_.forEachFoot(own.centre, reach, ridden(passage, seat), [&](Foot foot) {
        if (lengthSquared(foot.at - own.point) <= square(same)) return;
        // What is behind cannot be hit, but shows that the ball may have grazed it on the way.
        if (way * dot(foot.at - own.point, own.tangent()) <= 0)
            foot.distance = std::max(foot.distance, radius());
        if (foot.distance > reach) return;
        nearest = foot;
        reach = foot.distance;
    });
    return nearest;
}

bool PathTrack::isLonely(const Seat& first, const Seat& last, double way) const {
    if (first.onCorner) return false;
    Rect swept;
    swept.include(footing(first).centre);
    swept.include(footing(last).centre);
    double limit = square(radius());
    paths_.index().tree().search([&](const Rect& box) { return squaredDistance(box, swept); },
                                 limit,
                                 [&](std::size_t span) {
                                     if (span != static_cast<std::size_t>(first.segment / 2))
                                         limit = -1;
                                 });
    // A ball that runs into its own span is still in it at the end, since no arc passes a tight
    // valley.
    return limit > 0 &&
           (spanOf(first).kind != Span::Kind::Cubic || !rival(last, way, radius(), {}));
}

/// A span can turn one way and then the other, which its ends do not show; hence the margin.
double PathTrack::sag(const Footing& first, const Footing& last) const {
    const double chord = distance(first.centre, last.centre);
    const double turned = distance(first.normal, last.normal);
    return chord * (1.25 * chord * (1 + turned) + 2 * radius() * turned);
}

bool PathTrack::isPlainlyClear(Vec2 start, Vec2 end, double lift) const {
    Rect swept;
    swept.include(start);
    swept.include(end);
    swept.y.from -= lift;
    return !paths_.index().tree().hasAnyIn(swept.grown(radius()));
}

Passage PathTrack::ridden(Passage passage, const Seat& seat) const {
    if (paths_.hasCrossings())
        paths_.ride(passage, spanOf(seat).stationAt(parameterOf(seat)), footing(seat).centre);
    return passage;
}

Passage PathTrack::flown(Passage passage, Vec2 centre) const {
    if (paths_.hasCrossings()) paths_.fly(passage, centre);
    return passage;
}

}  // namespace hillhop::hills
