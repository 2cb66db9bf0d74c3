#include "core/ground/paths/path_ground.hpp"

#include "core/base/roots.hpp"

namespace hillhop {

PathGround::PathGround(std::shared_ptr<const PathIndex> index, double radius, double spacing,
                       std::vector<Surface> surfaces)
    : index_(std::move(index)),
      radius_(radius),
      spacing_(std::min(spacing, radius / 2)),
      surfaces_(std::move(surfaces)),
      hasGates_(std::ranges::count(surfaces_, Vec2(), &Surface::oneWay) < std::ssize(surfaces_)) {
    for (const Crossing& crossing : index_->crossings()) addStretches(crossing);
}

std::optional<ClosestPoint> PathGround::nearest(Vec2 centre, double reach,
                                                const Passage& passage) const {
    std::optional<ClosestPoint> best;
    forEachClosestPoint(centre, reach, passage, [&](const ClosestPoint& closest) {
        best = closest;
        reach = closest.distance;
    });
    return best;
}

std::optional<ClosestPoint> PathGround::nearestAhead(Vec2 centre, double reach, double way,
                                                     double lead, const Passage& passage) const {
    std::optional<ClosestPoint> best;
    forEachClosestPoint(centre, reach, passage, [&](const ClosestPoint& closest) {
        if (way * (closest.at.x - centre.x) < lead ||
            !faces(static_cast<std::size_t>(closest.segment), centre - closest.at))
            return;
        best = closest;
        reach = closest.distance;
    });
    return best;
}

Vec2 PathGround::tangentAt(Vec2 point, const Passage& passage) const {
    const std::optional<ClosestPoint> closest = nearest(point, 1, passage);
    if (!closest) return {1, 0};
    const auto span = static_cast<std::size_t>(closest->segment);
    return index_->spans()[span].derivativesAt(closest->place).rate;
}

bool PathGround::isLevelUnder(Vec2 centre, double radius, const Passage& passage) const {
    const std::optional<ClosestPoint> closest = nearest(centre, 2 * radius, passage);
    return closest && unitOr(centre - closest->at, kUp).y == -1;
}

bool PathGround::contains(Vec2 point) const {
    return index_->contains(point,
                            [this](const Chain& chain) { return oneWayOf(chain) == Vec2(); });
}

std::vector<const Surface*> PathGround::surfacesNear(Vec2 centre, double reach) const {
    std::vector<const Surface*> near;
    if (surfaces_.empty()) return near;
    index_->tree().forEachIn(Rect::around(centre, Vec2(reach)), [&](std::size_t span) {
        if (const Surface* surface = surfaceOf(span)) near.push_back(surface);
    });
    return near;
}

void PathGround::follow(Passage& passage, Vec2 centre) const {
    if (hasGates_ || passage.isInGate()) followGates(passage, centre);
    if (hasCrossings()) followCrossings(passage, centre);
}

double PathGround::distanceTo(Vec2 point, const Passage& passage) const {
    const std::optional<ClosestPoint> closest = nearest(point, kInfinity, passage);
    // If the only closest point is on an ignored strand, all other ground is at least that far off.
    const double apart =
        closest
            ? closest->distance
            : std::max(radius_, nearest(point, kInfinity, {}).value_or(ClosestPoint()).distance);
    return contains(point) ? -apart : apart;
}

Vec2 PathGround::lifted(Vec2 centre, double radius) const {
    const auto gap = [&](double y) {
        return distanceTo({centre.x, y}, {.gates = {Passage::kEveryGate}}) - radius;
    };
    Probe buried{centre.y, gap(centre.y)};
    if (buried.value >= -1e-9) return centre;
    // Rising by the penetration depth cannot skip a clear position, but converges slowly beside a
    // wall, hence the growing minimum step.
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
        [&](const Rect& box) {
            if (box.x.within(range).size() < 0) return kInfinity;
            return -box.y.to;
        },
        height,
        [&](std::size_t span) {
            height = std::nextafter(-index_->spans()[span].bounds().y.to, -kInfinity);
        });
    return -height < index_->bounds().y.from ? index_->bounds().y.to : -height;
}

bool PathGround::isOutOfReach(Vec2 centre, Vec2 velocity, double radius) const {
    // The region that the ball can still reach: never upwards once it falls, and only forwards in
    // x.
    Rect ahead = Rect::around(centre, {});
    ahead.y.to = kInfinity;
    if (velocity.y < 0) ahead.y.from = -kInfinity;
    if (velocity.x != 0) ahead.x.include(std::copysign(kInfinity, velocity.x));
    return !index_->tree().hasAnyIn(ahead.grown(1.2 * radius)) && !index_->contains(centre);
}

double PathGround::lastGroundBetween(double from, double to) const {
    Interval level = index_->bounds().x;
    level.include(from);
    return level.clamp(to);
}

std::optional<PathGround::Turning> PathGround::firstTurning(Vec2 point, Vec2 heading, double side,
                                                            const Passage& passage) const {
    // Doubling back counts as a turn of +π, whichever sign rounding gives the angle.
    constexpr double kTightestHollow = 0.01 - kPi;
    std::optional<Turning> first;
    std::pair firstRank(kInfinity, 0.0);
    index_->tree().forEachIn(
        Rect::around(point, Vec2(TracedSpan::slackAt(point))), [&](std::size_t span) {
            const std::optional<double> place = index_->spans()[span].placeOf(point);
            if (!place || ignores(passage, span, *place)) return;
            const CurveDerivatives local = index_->spans()[span].derivativesAt(*place);
            for (const double sign : {1, -1}) {
                if (*place == (sign > 0 ? 1 : 0)) continue;
                const Vec2 direction = sign * unitOr(local.rate, heading);
                if (!faces(span, -side * quarterTurn(direction))) continue;
                const double angle = side * angleBetween(heading, direction);
                const double pivot = angle < kTightestHollow ? angle + 2 * kPi : angle;
                // If two spans leave in the same direction, the ball takes the span that curves
                // towards it.
                const std::pair rank(std::abs(pivot) > kLeastPivot ? pivot : 0,
                                     side * sign * local.turn() / length(local.rate));
                if (rank >= firstRank) continue;
                firstRank = rank;
                first = {direction, pivot, span, *place, sign < 0};
            }
        });
    return first;
}

}  // namespace hillhop
