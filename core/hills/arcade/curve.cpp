#include "core/hills/arcade/curve.hpp"

#include "core/ground/heights/mirrored_terrain.hpp"

namespace hillhop::hills {

Curve::Curve(const World& world)
    : travel_(world.travel()),
      mirror_(world.ground->isHeightField() ? travel_ : 1),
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
    return pointOf(ground_->nearestAhead(turned(centre), reach, mirror_ * travel_, lead, passage),
                   centre);
}

double Curve::distanceTo(Vec2 point, const Passage& passage) const {
    return ground_->distanceTo(turned(point), passage);
}

double Curve::descentAt(double x) const {
    return ground_->tangentAt({travel_ * x, 0}, {}).y;
}

bool Curve::isLevelUnder(Vec2 centre, double radius, const Passage& passage) const {
    return ground_->isLevelUnder(turned(centre), radius, passage);
}

Vec2 Curve::lifted(Vec2 centre, double radius) const {
    return turned(ground_->lifted(turned(centre), radius));
}

}  // namespace hillhop::hills
