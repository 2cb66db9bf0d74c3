#include "core/hills/arcade/curve.hpp"

#include "core/ground/heights/mirrored_terrain.hpp"
#include "core/ground/heights/nearest.hpp"
#include "core/ground/paths/path_ground.hpp"

namespace hillhop::hills {

Curve::Curve(const World& world)
    : travel_(world.travel()),
      mirror_(world.ground->heights() != nullptr ? travel_ : 1),
      ground_(mirror_ > 0 ? world.ground
                          : std::make_shared<const MirroredTerrain>(world.heights())) {}

std::optional<CurvePoint> Curve::pointOf(const std::optional<ClosestPoint>& closest,
                                         Vec2 centre) const {
    if (!closest) return std::nullopt;
    const Vec2 at = turned(closest->at);
    return CurvePoint{at, unitOr(centre - at, kUp), closest->distance};
}

std::optional<CurvePoint> Curve::nearest(Vec2 centre, double reach, const Passage& passage) const {
    return pointOf(ground_->nearest(turned(centre), reach, passage), centre);
}

std::optional<CurvePoint> Curve::nearestAhead(Vec2 centre, double reach, double lead,
                                              const Passage& passage) const {
    const Vec2 seen = turned(centre);
    if (const Terrain* terrain = ground_->heights())
        return pointOf(closestPointOn(*terrain, seen, reach, {seen.x + lead, kInfinity}), centre);
    std::optional<ClosestPoint> ahead;
    ground_->paths()->forEachClosestPoint(centre, reach, passage, [&](const ClosestPoint& closest) {
        if (travel_ * (closest.at.x - centre.x) < lead) return;
        ahead = closest;
        reach = closest.distance;
    });
    return pointOf(ahead, centre);
}

double Curve::distanceTo(Vec2 point, const Passage& passage) const {
    return ground_->distanceTo(turned(point), passage);
}

double Curve::descentAt(double x) const {
    const Terrain& terrain = *ground_->heights();
    return terrain.segment(terrain.segmentIndexAt(travel_ * x)).derivativesAt(travel_ * x).slope;
}

bool Curve::isLevelUnder(Vec2 centre, double radius, const Passage& passage) const {
    const double x = turned(centre).x;
    if (const Terrain* terrain = ground_->heights())
        return terrain->band(Interval{x, x}.grown(radius)).heights().size() == 0;
    const std::optional<CurvePoint> point = nearest(centre, 2 * radius, passage);
    return point && point->normal.y == -1;
}

Vec2 Curve::lifted(Vec2 centre, double radius) const {
    return turned(ground_->lifted(turned(centre), radius));
}

}  // namespace hillhop::hills
