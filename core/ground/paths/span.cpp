#include "core/ground/paths/span.hpp"

#include "core/base/roots.hpp"

namespace hillhop {

namespace {

/// A polynomial over a stretch, in Bernstein's form. It has no more roots than changes of sign.
using Quintic = std::array<double, 6>;

/// (P − centre) · P′, which turns from negative to positive at a closest point.
Quintic gradientAlong(const Span& span, Vec2 centre) {
    const Vec2 from = span.from - centre;
    const Vec2 to = span.to - centre;
    const std::array points{from, from + span.out, to + span.in, to};
    const std::array rates{span.out, span.to - span.from + span.in - span.out, -span.in};
    const auto term = [&](std::size_t i, std::size_t j) { return dot(points[i], rates[j]); };
    return {term(0, 0),
            (3 * term(1, 0) + 2 * term(0, 1)) / 5,
            (3 * term(2, 0) + 6 * term(1, 1) + term(0, 2)) / 10,
            (term(3, 0) + 6 * term(2, 1) + 3 * term(1, 2)) / 10,
            (2 * term(3, 1) + 3 * term(2, 2)) / 5,
            term(3, 2)};
}

/// Newton's method, kept inside the bracket.
double solveClosestPlace(const Span& span, Vec2 centre, Interval bracket, double guess) {
    double place = guess;
    for (int iteration = 0; iteration < 60; ++iteration) {
        const CurveDerivatives local = span.derivativesAt(place);
        const double distanceGradient = dot(local.at - centre, local.rate);
        const double next = place - distanceGradient / (lengthSquared(local.rate) +
                                                        dot(local.at - centre, local.bend));
        (distanceGradient < 0 ? bracket.from : bracket.to) = place;
        const bool isInside = bracket.contains(next);
        // Beside a cusp a tiny move still turns the tangent.
        const double move = std::abs(next - place);
        if (isInside && move < 1e-9 && move * std::abs(local.turn()) < 1e-8) return next;
        place = isInside ? next : bracket.middle();
    }
    return place;
}

void findClosestPlaces(const Span& span, Vec2 centre, const Quintic& distanceGradient,
                       Interval range, Places& places) {
    int changes = 0;
    for (std::size_t i = 1; i < distanceGradient.size(); ++i)
        changes += (distanceGradient[i - 1] < 0) != (distanceGradient[i] < 0) ? 1 : 0;
    if (changes <= 1 || range.size() < 1e-12) {
        if (distanceGradient.front() < 0 && distanceGradient.back() >= 0)
            places.add(solveClosestPlace(
                span, centre, range,
                range.from + range.size() * distanceGradient.front() /
                                 (distanceGradient.front() - distanceGradient.back())));
        return;
    }
    Quintic left{};
    Quintic right = distanceGradient;
    for (std::size_t level = 0; level < distanceGradient.size(); ++level) {
        left[level] = right[0];
        for (std::size_t i = 0; i + level + 1 < distanceGradient.size(); ++i)
            right[i] = (right[i] + right[i + 1]) / 2;
    }
    findClosestPlaces(span, centre, left, {range.from, range.middle()}, places);
    findClosestPlaces(span, centre, right, {range.middle(), range.to}, places);
}

}  // namespace

Span Span::part(Interval places) const {
    if (kind == Kind::Line) return line(at(places.from), at(places.to));
    const double share = places.size();
    return {.kind = kind,
            .from = at(places.from),
            .to = at(places.to),
            .out = derivativesAt(places.from).rate * (share / 3),
            .in = derivativesAt(places.to).rate * (-share / 3),
            .heading = heading + sweep * places.from,
            .sweep = sweep * share,
            .size = size * share};
}

std::optional<double> TracedSpan::placeOf(Vec2 point) const {
    const double slack = slackAt(point);
    const double fromStart = distance(from, point);
    const double fromEnd = distance(to, point);
    if (std::min(fromStart, fromEnd) <= slack) return fromStart <= fromEnd ? 0 : 1;
    for (const double place :
         closestPlaces(point, dot(from - point, leaving), dot(to - point, arriving))) {
        if (distance(at(place), point) <= slack) return place;
    }
    return std::nullopt;
}

Vec2 Span::at(double place) const {
    if (place == 0 || place == 1) return place == 0 ? from : to;
    switch (kind) {
        case Kind::Line: break;
        case Kind::Circle: {
            // Along the chord, which stays accurate however far away the centre is.
            const double half = sweep * place / 2;
            return from + 2 * size / sweep * std::sin(half) *
                              Vec2(std::cos(heading + half), std::sin(heading + half));
        }
        case Kind::Cubic: {
            const double rest = 1 - place;
            return from + place * (3 * rest * (rest * out + place * in) +
                                   place * (3 - 2 * place) * (to - from));
        }
    }
    return from + (to - from) * place;
}

CurveDerivatives Span::derivativesAt(double place) const {
    if (kind == Kind::Line) return {at(place), to - from};
    if (kind == Kind::Circle) {
        const Vec2 rate =
            size * Vec2(std::cos(heading + sweep * place), std::sin(heading + sweep * place));
        return {at(place), rate, sweep * quarterTurn(rate)};
    }
    const double rest = 1 - place;
    const Vec2 middle = to - from + in - out;
    return {at(place), 3.0 * (square(rest) * out + 2 * rest * place * middle - square(place) * in),
            6.0 * (rest * (middle - out) - place * (in + middle))};
}

double Span::bendBound() const {
    if (kind != Kind::Cubic) return size * std::abs(sweep);
    const Vec2 middle = to - from + in - out;
    return 6 * std::sqrt(std::max(lengthSquared(middle - out), lengthSquared(in + middle)));
}

int Span::chordsFor(double tolerance) const {
    return 1 + static_cast<int>(std::min(1e9, std::sqrt(bendBound() / (8 * tolerance))));
}

Places Span::closestPlaces(Vec2 centre, double gradientAtStart, double gradientAtEnd) const {
    Places found;
    if (kind == Kind::Cubic) {
        Quintic distanceGradient = gradientAlong(*this, centre);
        const auto agree = [](double& own, double given) {
            if ((own < 0) != (given < 0)) own = given < 0 ? -std::numeric_limits<double>::min() : 0;
        };
        agree(distanceGradient.front(), gradientAtStart);
        agree(distanceGradient.back(), gradientAtEnd);
        findClosestPlaces(*this, centre, distanceGradient, {0, 1}, found);
    } else if (gradientAtStart < 0 && gradientAtEnd >= 0) {
        const Vec2 offset = centre - from;
        if (kind == Kind::Line) {
            found.add(std::clamp(dot(offset, to - from) / square(size), 0.0, 1.0));
        } else {
            const Vec2 tangent(std::cos(heading), std::sin(heading));
            const double curvature = sweep / size;
            const double angle = std::atan2(curvature * dot(offset, tangent),
                                            1 - curvature * cross(tangent, offset));
            found.add(std::clamp(angle / sweep, 0.0, 1.0));
        }
    }
    return found;
}

Interval Span::placesIn(const Rect& area) const {
    Interval places{0, 1};
    for (const int axis : {0, 1}) {
        const auto placeOf = [&](double value) {
            const auto beyond = [&](double place) { return at(place)[axis] - value; };
            return bracketRoot(beyond, {0, beyond(0)}, {1, beyond(1)}).middle();
        };
        const Interval range = axis == 0 ? area.x : area.y;
        if (!range.contains(from[axis]))
            places.from = std::max(places.from, placeOf(range.clamp(from[axis])));
        if (!range.contains(to[axis]))
            places.to = std::min(places.to, placeOf(range.clamp(to[axis])));
    }
    return places;
}

double Span::heightAt(double x) const {
    if (from.x == to.x) return std::min(from.y, to.y);
    if (x == from.x || x == to.x) return x == from.x ? from.y : to.y;
    if (kind == Kind::Line) return from.y + (to.y - from.y) * ((x - from.x) / (to.x - from.x));
    return at(bracketRoot([&](double place) { return at(place).x - x; }, {0, from.x - x},
                          {1, to.x - x})
                  .middle())
        .y;
}

}  // namespace hillhop
