#include "core/terrain/paths/path_ground.hpp"

#include "core/math/roots.hpp"

namespace hillhop {

PathGround::PathGround(std::shared_ptr<const PathIndex> index, double radius, double spacing)
    : index_(std::move(index)), radius_(radius), spacing_(std::min(spacing, radius / 2)) {
    for (const Crossing& crossing : index_->crossings()) addStretches(crossing);
}

std::optional<Foot> PathGround::nearest(Vec2 centre, double reach, const Passage& passage) const {
    std::optional<Foot> best;
    forEachFoot(centre, reach, passage, [&](const Foot& foot) {
        best = foot;
        reach = foot.distance;
    });
    return best;
}

double PathGround::distanceTo(Vec2 point, const Passage& passage) const {
    const std::optional<Foot> foot = nearest(point, kInfinity, passage);
    // With only an ignored strand for a foot, the rest is at least that far off.
    const double apart =
        foot ? foot->distance
             : std::max(radius_, nearest(point, kInfinity, {}).value_or(Foot()).distance);
    return index_->contains(point) ? -apart : apart;
}

Vec2 PathGround::lifted(Vec2 centre, double radius) const {
    const auto gap = [&](double y) { return distanceTo({centre.x, y}, {}) - radius; };
    Probe buried{centre.y, gap(centre.y)};
    if (buried.value >= -1e-9) return centre;
    // A rise by the depth cannot pass over a clear place, but beside a wall it would only creep.
    for (double least = 1e-3 * radius;; least *= 1.1) {
        const double y = buried.at - std::max(least, -buried.value);
        const Probe next{y, gap(y)};
        if (next.value >= 0) return {centre.x, bracketRoot(gap, next, buried).from};
        buried = next;
    }
}

double PathGround::floorOver(Interval range) const {
    double height = std::numeric_limits<double>::max();
    index_->tree().search(
        [&](const Rect& box) { return box.x.within(range).size() >= 0 ? -box.y.to : kInfinity; },
        height,
        [&](std::size_t span) {
            height = std::nextafter(-index_->spans()[span].bounds().y.to, -kInfinity);
        });
    return -height < index_->bounds().y.from ? index_->bounds().y.to : -height;
}

bool PathGround::isOutOfReach(Vec2 centre, Vec2 velocity, double radius) const {
    // All that it can still get to: never up once it falls, and along x only the way that it goes.
    const Rect ahead{
        {velocity.x < 0 ? -kInfinity : centre.x, velocity.x > 0 ? kInfinity : centre.x},
        {velocity.y < 0 ? -kInfinity : centre.y, kInfinity}};
    return !index_->tree().hasAnyIn(ahead.grown(1.2 * radius)) && !index_->contains(centre);
}

std::optional<double> PathGround::placeOn(const PlacedSpan& span, Vec2 point) {
    const double slack = slackAt(point);
    const double fromStart = distance(span.from, point);
    const double fromEnd = distance(span.to, point);
    if (std::min(fromStart, fromEnd) <= slack) return fromStart <= fromEnd ? 0 : 1;
    for (const double place : span.feet(point, dot(span.from - point, span.leaving),
                                        dot(span.to - point, span.arriving))) {
        if (distance(span.at(place), point) <= slack) return place;
    }
    return std::nullopt;
}

}  // namespace hillhop
