#include "core/ground/heights/mirrored_terrain.hpp"

namespace hillhop {

MirroredTerrain::MirroredTerrain(const Terrain& original)
    : Terrain(original.spacing()), original_(&original) {
    for (const Harmonic& wave : original.segment(original.segmentIndexAt(0)).harmonics)
        harmonics_.push_back({wave.amplitude, wave.frequency, -wave.phase});
    setLimits(limitsOf(original));
}

SegmentIndex MirroredTerrain::segmentIndexAt(double x) const {
    const SegmentIndex index = original_->segmentIndexAt(-x);
    // A joint belongs to the segment on its right, which is the other one in a mirror.
    return original_->segment(index).x.from == -x ? -original_->stepped(index, -1) : -index;
}

Segment MirroredTerrain::segment(SegmentIndex index) const {
    const Segment seen = original_->segment(-index);
    return {.x = {-seen.x.to, -seen.x.from},
            .origin = -seen.origin,
            .cubic = {seen.cubic[0], -seen.cubic[1], seen.cubic[2], -seen.cubic[3]},
            .harmonics = harmonics_};
}

Band MirroredTerrain::wideBand(Interval range) const {
    const Band seen = original_->wideBand({-range.to, -range.from});
    return {range, seen.middleY, -seen.slope, seen.halfThickness};
}

}  // namespace hillhop
