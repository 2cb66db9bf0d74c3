#include "core/ground/query.hpp"

namespace hillhop {

GroundQuery GroundQuery::travelling(const Ground& ground, double radius, double travel) {
    GroundQuery query(ground, radius);
    query.travel_ = travel;
    if (travel < 0) query.mirror_ = ground.mirrored();
    if (query.mirror_) query.searched_ = query.mirror_.get();
    return query;
}

void GroundQuery::follow(Vec2 from, Vec2 to) {
    constexpr double kMostMoves = 64;
    const auto moves =
        static_cast<int>(std::clamp(std::ceil(distance(from, to) / radius_), 1.0, kMostMoves));
    for (int move = 1; move <= moves; ++move)
        follow(lerp(from, to, static_cast<double>(move) / moves));
}

std::optional<GroundContact> GroundQuery::contactOf(const std::optional<ClosestPoint>& closest,
                                                    Vec2 centre) const {
    if (!closest) return std::nullopt;
    const Vec2 at = turned(closest->at);
    return GroundContact{at, unitOr(centre - at, kUp), closest->distance,
                         searched_->surfaceAt(*closest)};
}

std::optional<GroundContact> GroundQuery::nearest(Vec2 centre, double reach) const {
    return contactOf(searched_->nearestMet(turned(centre), reach, passage_), centre);
}

std::optional<GroundContact> GroundQuery::nearestAhead(Vec2 centre, double reach,
                                                       double lead) const {
    const double way = mirror_ ? -travel_ : travel_;
    return contactOf(searched_->nearestAhead(turned(centre), reach, way, lead, passage_), centre);
}

std::optional<GroundContact> GroundQuery::ray(Vec2 from, Vec2 along) const {
    const double reach = length(along);
    if (reach == 0) return std::nullopt;
    const Vec2 direction = along / reach;
    if (along.x == 0 && ground_->isHeightField()) {
        const Vec2 at(from.x, ground_->topAt(from.x));
        const double apart = (at.y - from.y) * std::copysign(1.0, along.y);
        if (apart < 0 || apart > reach) return std::nullopt;
        return {{at, normalAt(at, -direction), apart}};
    }

    // A move by the distance to the ground is safe, but never arrives. So the last kLeap px are
    // crossed by Newton's method, on the tangent at the nearest point.
    constexpr double kLeap = 0.5;
    constexpr double kThrough = 1e-3;  // px, past a one-way surface
    constexpr int kMostCorrections = 16;
    Vec2 side{};
    int corrections = 0;
    for (double gone = 0; gone <= reach + kLeap;) {
        const Vec2 point = from + gone * direction;
        const std::optional<ClosestPoint> closest =
            searched_->nearest(turned(point), reach - gone + 2 * kLeap, passage_);
        const std::optional<GroundContact> near = contactOf(closest, point);
        if (!closest || !near) break;
        const double rounding = roundingAt(point);
        if (near->distance < rounding || corrections == kMostCorrections) {
            if (gone > reach + rounding) break;
            const Vec2 normal = normalAt(near->at, -direction);
            if (Passage passing = passage_; !ground_->letIn(passing, *closest, normal))
                return {{point, normal, gone, near->surface}};
            gone += kThrough;
            side = {};
            corrections = 0;
            continue;
        }
        const double closing = -dot(near->normal, direction);
        const bool hasCrossed = near->distance <= kLeap && dot(near->normal, side) < -0.5;
        if (hasCrossed && closing < 0) {
            gone += std::max(near->distance / closing, -kLeap / ++corrections);
            continue;
        }
        side = near->normal;
        const double longest = std::max(near->distance, kLeap);
        gone += closing > 0 ? std::min(near->distance / closing, longest) : longest;
    }
    return std::nullopt;
}

/// Sphere tracing: a move as long as the distance to the ground cannot skip any of it.
std::optional<GroundQuery::Stop> GroundQuery::sweep(Vec2 from, Vec2 along, double radius) const {
    constexpr int kMostMoves = 256;
    Stop stop;
    Passage passing = passage_;
    for (int move = 0; move <= kMostMoves && stop.moved <= length(along); ++move) {
        const Vec2 point = turned(from + stop.moved * unitOr(along, {}));
        stop.apart = searched_->distanceTo(point, passing);
        if (stop.apart > radius) {
            stop.moved += stop.apart;
            continue;
        }
        // The disc came from the side that faces `from`, however close it has got.
        const std::optional<ClosestPoint> met = searched_->nearest(point, radius, passing);
        if (!met) return stop;
        const Vec2 at = turned(met->at);
        if (!ground_->letIn(passing, *met, normalAt(at, from - at))) return stop;
    }
    return std::nullopt;
}

Vec2 GroundQuery::normalAt(Vec2 point, Vec2 side) const {
    const Vec2 normal = unitOr(quarterTurn(ground_->tangentAt(point, passage_)), side);
    return dot(normal, side) < 0 ? -normal : normal;
}

double GroundQuery::descentAt(double x) const {
    return searched_->tangentAt({travel_ * x, 0}, passage_).y;
}

bool GroundQuery::isLevelUnder(Vec2 centre) const {
    return searched_->isLevelUnder(turned(centre), radius_, passage_);
}

Vec2 GroundQuery::lifted(Vec2 centre) const {
    return turned(searched_->lifted(turned(centre), radius_));
}

}  // namespace hillhop
