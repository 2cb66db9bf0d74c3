#include "core/ground/heights/terrain.hpp"

#include "core/ground/heights/mirrored_terrain.hpp"
#include "core/ground/heights/nearest.hpp"
#include "core/ground/heights/outline.hpp"

namespace hillhop {

std::optional<ClosestPoint> Terrain::nearest(Vec2 centre, double reach,
                                             const Passage& /*passage*/) const {
    return closestPointOn(*this, centre, reach);
}

std::optional<ClosestPoint> Terrain::nearestAhead(Vec2 centre, double reach, double way,
                                                  double lead, const Passage& /*passage*/) const {
    const Interval ahead =
        way > 0 ? Interval{centre.x + lead, kInfinity} : Interval{-kInfinity, centre.x - lead};
    return closestPointOn(*this, centre, reach, ahead);
}

Vec2 Terrain::tangentAt(Vec2 point, const Passage& /*passage*/) const {
    return {1, segment(segmentIndexAt(point.x)).derivativesAt(point.x).slope};
}

bool Terrain::isLevelUnder(Vec2 centre, double radius, const Passage& /*passage*/) const {
    return band(Interval{centre.x, centre.x}.grown(radius)).heights().size() == 0;
}

bool Terrain::contains(Vec2 point) const {
    const double depth = point.y - height(point.x);
    return depth > 0 && depth <= solidDepth();
}

double Terrain::distanceTo(Vec2 point, const Passage& /*passage*/) const {
    return signedDistance(*this, point);
}

Vec2 Terrain::lifted(Vec2 centre, double radius) const {
    return liftedClear(*this, centre, radius);
}

double Terrain::floorOver(Interval range) const {
    const Band around = band({Interval{-kWorldEdge, kWorldEdge}.clamp(range.from),
                              Interval{-kWorldEdge, kWorldEdge}.clamp(range.to)});
    return around.middleY + around.halfThickness;
}

std::vector<Polyline> Terrain::outline(const Rect& area, double pixel) const {
    std::vector<Polyline> lines;
    for (std::vector<Vec2>& points : outlines(*this, area.x, pixel / 10, pixel))
        lines.push_back({Polyline::Kind::Field, std::move(points)});
    return lines;
}

std::shared_ptr<const Ground> Terrain::mirrored() const {
    return std::make_shared<const MirroredTerrain>(*this);
}

std::optional<BendBounds> Terrain::wholeBendBounds() const {
    if (isTiled() || segmentIndexAt(-kWorldEdge) != 0 || segmentIndexAt(kWorldEdge) != 0)
        return std::nullopt;
    return segment(0).bendBounds();
}

bool Terrain::isCliff(SegmentIndex index) const {
    const Segment here = segment(index);
    return !here.isGap() && ((here.x.from > -kInfinity && segment(stepped(index, -1)).isGap()) ||
                             (here.x.to < kInfinity && segment(stepped(index, 1)).isGap()));
}

std::optional<double> Terrain::stopBelowCliff(Vec2 from, Vec2 to, double radius) const {
    if (to.x == from.x || std::abs(to.x) > kWorldEdge) return std::nullopt;
    const SegmentIndex way = to.x > from.x ? 1 : -1;
    const double rim = static_cast<double>(way) * radius;
    const SegmentIndex last = segmentIndexAt(to.x + rim);
    for (SegmentIndex index = segmentIndexAt(from.x); index != last; index = stepped(index, way)) {
        if (!segment(index).isGap()) continue;
        const Segment cliff = segment(stepped(index, way));
        const double x = way > 0 ? cliff.x.from : cliff.x.to;
        if (!cliff.isGap() && to.y > cliff.height(x)) return x - rim;
    }
    return std::nullopt;
}

double Terrain::height(double x) const {
    const SegmentIndex index = segmentIndexAt(x);
    const Segment here = segment(index);
    // At a joint the two sides can differ by rounding, and a mirror would swap them.
    const double y = x == here.x.from ? (here.height(x) + segment(stepped(index, -1)).height(x)) / 2
                                      : here.height(x);
    return isTiled() ? refined(x, y) : y;
}

void Terrain::sample(SampleIndex first, SampleBlock heights) const {
    Segment current{.x = kEmptyInterval};
    for (double& y : heights) {
        const double x = static_cast<double>(first++) * spacing_;
        if (x >= current.x.to) current = segment(segmentIndexAt(x));
        y = x == current.x.from || isTiled() ? height(x) : current.height(x);
    }
}

Band Terrain::band(Interval range) const {
    const Segment first = segment(segmentIndexAt(range.from));
    if (range.to > first.x.to) return wideBand(range);
    return first.band(range, first.derivativesAt(range.middle()));
}

}  // namespace hillhop
