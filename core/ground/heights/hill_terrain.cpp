#include "core/ground/heights/hill_terrain.hpp"

namespace hillhop {
namespace {

// At full variation, as shares of a slope's mean width and of its height.
constexpr double kMostShift = 0.3;
constexpr double kMostFlattening = 0.85;

}  // namespace

HillTerrain::HillTerrain(double base, double slope, const HillShape& shape, double spacing)
    : Terrain(spacing),
      base_(base),
      slope_(slope),
      shape_(shape),
      shifts_(shape.seed, 0),
      heights_(shape.seed, 1) {
    const double narrowest = shape.width / 2 * (1 - 2 * kMostShift * shape.variation);
    const double bend = 6 * shape.height / square(narrowest);
    const double steepest = std::abs(slope) + 1.5 * shape.height / narrowest;
    setLimits({steepest, bend, bend, shape.width * std::min(steepest, 1.0)});
}

double HillTerrain::turnX(SegmentIndex index) const {
    const double shift = kMostShift * shape_.variation * (2 * shifts_[index] - 1);
    return (static_cast<double>(index) + shift) * shape_.width / 2;
}

Vec2 HillTerrain::turn(SegmentIndex index) const {
    const double x = turnX(index);
    const double swing =
        shape_.height / 2 * (1 - kMostFlattening * shape_.variation * heights_[index]);
    return {x, base_ + slope_ * x + (index % 2 == 0 ? -swing : swing)};
}

SegmentIndex HillTerrain::segmentIndexAt(double x) const {
    const auto nearest = std::llround(std::clamp(x, -kWorldEdge, kWorldEdge) / (shape_.width / 2));
    return x < turnX(nearest) ? nearest - 1 : nearest;
}

Segment HillTerrain::segment(SegmentIndex index) const {
    return Segment::hermite(turn(index), slope_, turn(index + 1), slope_);
}

Band HillTerrain::wideBand(Interval range) const {
    return {range, base_ + slope_ * range.middle(), slope_, shape_.height / 2};
}

}  // namespace hillhop
