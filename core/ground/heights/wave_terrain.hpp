#pragma once

#include <array>
#include <vector>

#include "core/ground/heights/terrain.hpp"

namespace hillhop {

/// base + slope · x + a sum of cosines: one endless segment.
class WaveTerrain final : public Terrain {
public:
    WaveTerrain(double base, double slope, std::vector<Harmonic> harmonics, double spacing);

    [[nodiscard]] SegmentIndex segmentIndexAt(double /*x*/) const override { return 0; }
    [[nodiscard]] Segment segment(SegmentIndex /*index*/) const override {
        return {.cubic = {base_, slope_, 0, 0}, .harmonics = harmonics_};
    }
    [[nodiscard]] Band wideBand(Interval range) const override { return band(range); }
    void sample(SampleIndex first, SampleBlock heights) const override;

private:
    /// A harmonic's phase advance from the first sample of a block to each of the others. With it,
    /// a block costs one sine and cosine, not 64.
    struct Turns {
        std::array<double, kBlockSize> cosine{};
        std::array<double, kBlockSize> sine{};
    };

    void sampleOutwards(SampleIndex anchor, double way, SampleBlock heights) const;

    double base_;
    double slope_;
    std::vector<Harmonic> harmonics_;
    std::vector<Turns> turns_;  ///< of each harmonic
    std::array<double, kBlockSize> ramp_{};
};

}  // namespace hillhop
