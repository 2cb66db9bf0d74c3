#include "core/scenes/hills/arcade/curve.hpp"

#include "core/terrain/mirrored_terrain.hpp"
#include "core/terrain/nearest.hpp"

namespace hillhop::hills {

Curve::Curve(const World& world)
    : travel_(world.travel()),
      ground_(travel_ > 0 ? std::shared_ptr<const Terrain>(world.ground, &world.heights())
                          : std::make_shared<const MirroredTerrain>(world.heights())) {}

std::optional<CurvePoint> Curve::nearest(Vec2 centre, double reach) const {
    return nearestAhead(centre, reach, -kInfinity);
}

std::optional<CurvePoint> Curve::nearestAhead(Vec2 centre, double reach, double lead) const {
    const Vec2 seen = turned(centre);
    const std::optional<Foot> foot = nearestFoot(*ground_, seen, reach, {seen.x + lead, kInfinity});
    if (!foot) return std::nullopt;
    const Vec2 at = turned(foot->at);
    return CurvePoint{at, unitOr(centre - at, kUp), foot->distance};
}

double Curve::distanceTo(Vec2 point) const {
    return signedDistance(*ground_, turned(point));
}

double Curve::descentAt(double x) const {
    return ground_->segment(ground_->segmentIndexAt(travel_ * x)).jet(travel_ * x).slope;
}

bool Curve::isLevelAround(double x, double reach) const {
    return ground_->band(Interval{travel_ * x, travel_ * x}.grown(reach)).heights().size() == 0;
}

Vec2 Curve::lifted(Vec2 centre, double radius) const {
    return turned(liftedClear(*ground_, turned(centre), radius));
}

}  // namespace hillhop::hills
