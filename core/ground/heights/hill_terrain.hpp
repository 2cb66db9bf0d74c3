#pragma once

#include "core/base/random.hpp"
#include "core/ground/heights/terrain.hpp"

namespace hillhop {

struct HillShape {
    double width = 700;   ///< px from crest to crest, on average
    double height = 150;  ///< px from valley to crest, at most
    double variation = 0.5;
    std::uint32_t seed = 1;
};

/// Endless seeded hills. Each crest and valley is placed from its own number alone, so any x is
/// found at once, and a cubic joins it to the next.
class HillTerrain final : public Terrain {
public:
    HillTerrain(double base, double slope, const HillShape& shape, double spacing);

    [[nodiscard]] SegmentIndex segmentIndexAt(double x) const override;
    [[nodiscard]] Segment segment(SegmentIndex index) const override;
    [[nodiscard]] Band wideBand(Interval range) const override;

private:
    /// Crests have even numbers, and valleys odd ones.
    [[nodiscard]] double turnX(SegmentIndex index) const;
    [[nodiscard]] Vec2 turn(SegmentIndex index) const;

    double base_;
    double slope_;
    HillShape shape_;
    RandomTable shifts_;
    RandomTable heights_;
};

}  // namespace hillhop
