#include "core/ground/editing/edge.hpp"

namespace hillhop::editing {

namespace {

/// The blossom (polar form) of a cubic Bézier. Three equal parameters give a point on the curve.
Vec2 blossom(const Edge& curve, double first, double second, double third) {
    const Vec2 a = lerp(curve.from, curve.out, first);
    const Vec2 b = lerp(curve.out, curve.in, first);
    const Vec2 c = lerp(curve.in, curve.to, first);
    return lerp(lerp(a, b, second), lerp(b, c, second), third);
}

Vec2 radiusOf(const Ellipse& ellipse, double angle) {
    return rotated(ellipse.radii * rotated({1, 0}, angle), ellipse.rotation);
}

Edge circularArc(Vec2 from, Vec2 to, double radius, double sweep) {
    return {{.kind = StrokeKind::Arc,
             .to = to,
             .radii = Vec2(radius),
             .isLarge = std::abs(sweep) > kPi,
             .isClockwise = sweep > 0},
            from};
}

}  // namespace

Edge Edge::arcTo(const Tangent& start, Vec2 to) {
    const double half = angleBetween(start.direction, to - start.at);
    const double radius = distance(start.at, to) / (2 * std::abs(std::sin(half)));
    return radius > 0 && radius < 1e8 ? circularArc(start.at, to, radius, 2 * half)
                                      : line(start.at, to);
}

Edge Edge::arcBy(const Tangent& start, double radius, double sweep) {
    const double chord = 2 * radius * std::sin(std::abs(sweep) / 2);
    return circularArc(start.at, start.at + chord * rotated(start.direction, sweep / 2), radius,
                       sweep);
}

Ellipse Edge::ellipse() const {
    const double tilt = radians(rotation);
    const Vec2 chord = rotated(to - from, -tilt) / radii;
    const double half = length(chord) / 2;
    const double lesser = half > 1 - 1e-15 ? kPi : 2 * std::asin(half);
    const double way = isClockwise ? 1 : -1;
    Ellipse found{.radii = radii * std::max(half, 1.0),
                  .rotation = tilt,
                  .sweep = way * (isLarge ? 2 * kPi - lesser : lesser)};
    found.start = angleBetween({1, 0}, chord) - (found.sweep + way * kPi) / 2;
    found.centre = from - radiusOf(found, found.start);
    return found;
}

Vec2 Edge::at(double share) const {
    if (isLine() || share == 0 || share == 1) return lerp(from, to, share);
    if (isCurve()) return blossom(*this, share, share, share);
    const Ellipse whole = ellipse();
    return whole.centre + radiusOf(whole, whole.start + share * whole.sweep);
}

Vec2 Edge::direction(double share) const {
    const Vec2 chord = unitOr(to - from, {1, 0});
    if (isLine()) return chord;
    if (isCurve())
        return unitOr(blossom(*this, share, share, 1) - blossom(*this, share, share, 0),
                      unitOr(share < 0.5 ? in - from : to - out, chord));
    const Ellipse whole = ellipse();
    const double angle = whole.start + share * whole.sweep;
    return unitOr(radiusOf(whole, angle + std::copysign(kPi / 2, whole.sweep)), chord);
}

double Edge::size() const {
    const int chords = isLine() ? 1 : 16;
    double sum = 0;
    for (int i = 0; i < chords; ++i) sum += distance(at(1.0 * i / chords), at((i + 1.0) / chords));
    return sum;
}

Rect Edge::bounds() const {
    Rect box;
    box.include(from);
    box.include(to);
    if (isCurve()) {
        box.include(out);
        box.include(in);
    }
    if (!isArc()) return box;
    const Ellipse whole = ellipse();
    return box.grown(std::max(whole.radii.x, whole.radii.y) * (1 - std::cos(whole.sweep / 2)));
}

double Edge::shareNearest(Vec2 point) const {
    if (isLine())
        return std::clamp(dot(point - from, to - from) / lengthSquared(to - from), 0.0, 1.0);
    // Each round looks closely at the best stretch of the round before.
    constexpr int kSteps = 16;
    double best = 0.5;
    double step = 0.5 / kSteps;
    for (int round = 0; round < 5; ++round, step /= kSteps) {
        const double middle = best;
        double least = kInfinity;
        for (int i = -kSteps; i <= kSteps; ++i) {
            const double share = std::clamp(middle + i * step, 0.0, 1.0);
            const double away = lengthSquared(at(share) - point);
            if (away < least) best = share;
            least = std::min(least, away);
        }
    }
    return best;
}

Edge Edge::part(Interval shares) const {
    if (shares == Interval{0, 1}) return *this;
    const auto [first, last] = shares;
    Edge piece = *this;
    piece.from = at(first);
    piece.to = at(last);
    if (isCurve()) {
        piece.out = blossom(*this, first, first, last);
        piece.in = blossom(*this, first, last, last);
    } else if (isArc()) {
        const Ellipse whole = ellipse();
        piece.radii = whole.radii;
        piece.isLarge = std::abs(whole.sweep) * shares.size() > kPi;
    }
    return piece;
}

Edge Edge::reversed() const {
    Edge back = *this;
    std::swap(back.from, back.to);
    std::swap(back.out, back.in);
    back.isClockwise = isArc() && !isClockwise;
    return back;
}

Edge Edge::mapped(const Similarity& map) const {
    Edge image = *this;
    image.from = map(from);
    image.to = map(to);
    if (isCurve()) {
        image.out = map(out);
        image.in = map(in);
    } else if (isArc()) {
        image.radii *= map.scale;
        if (radii.x != radii.y) {
            image.rotation += degrees(map.turn);
        } else if (std::abs(ellipse().sweep) == kPi) {
            // A radius that rounding left a hair too long would put a kink at both ends.
            image.radii = Vec2(distance(image.from, image.to) / 2);
        }
    }
    return image;
}

Edge Edge::asCurve() const {
    if (isCurve()) return *this;
    const double sweep = isArc() ? std::min(std::abs(ellipse().sweep), kPi) : 0;
    const double reach = distance(from, to) / (3 * square(std::cos(sweep / 4)));
    return curve(from, from + reach * direction(0), to - reach * direction(1), to);
}

}  // namespace hillhop::editing
