#pragma once

#include <vector>

#include "core/ground/heights/terrain.hpp"

namespace hillhop {

/// A view of another terrain with x turned into −x. That terrain must outlive it.
class MirroredTerrain final : public Terrain {
public:
    explicit MirroredTerrain(const Terrain& original);

    [[nodiscard]] SegmentIndex segmentIndexAt(double x) const override;
    [[nodiscard]] Segment segment(SegmentIndex index) const override;
    [[nodiscard]] Band wideBand(Interval range) const override;

private:
    [[nodiscard]] SegmentIndex steppedOverTiles(SegmentIndex index,
                                                SegmentIndex steps) const override {
        return -original_->stepped(-index, -steps);
    }
    [[nodiscard]] SegmentIndex stepsOverTiles(SegmentIndex first,
                                              SegmentIndex last) const override {
        return original_->stepsBetween(-last, -first);
    }

    const Terrain* original_;
    std::vector<Harmonic> harmonics_;  ///< the same in every segment
};

}  // namespace hillhop
