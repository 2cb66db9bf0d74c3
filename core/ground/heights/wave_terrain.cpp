#include "core/ground/heights/wave_terrain.hpp"

namespace hillhop {

WaveTerrain::WaveTerrain(double base, double slope, std::vector<Harmonic> harmonics, double spacing)
    : Terrain(spacing), base_(base), slope_(slope), harmonics_(std::move(harmonics)) {
    Limits limits{std::abs(slope), 0};
    for (const Harmonic& wave : harmonics_) {
        limits.slope += std::abs(wave.amplitude) * wave.frequency;
        limits.valleyCurvature += std::abs(wave.amplitude) * square(wave.frequency);
        limits.largestTerm += std::abs(wave.amplitude) * (1 + std::abs(wave.phase));
        Turns& turns = turns_.emplace_back();
        const double step = wave.frequency * spacing;
        for (std::size_t i = 0; i < kBlockSize; ++i) {
            turns.cosine[i] = std::cos(step * static_cast<double>(i));
            turns.sine[i] = std::sin(step * static_cast<double>(i));
        }
    }
    for (std::size_t i = 0; i < kBlockSize; ++i)
        ramp_[i] = slope * spacing * static_cast<double>(i);
    limits.crestBend = limits.valleyCurvature;
    setLimits(limits);
}

void WaveTerrain::sample(SampleIndex first, SampleBlock heights) const {
    if (first >= 0) {
        sampleOutwards(first, 1, heights);
        return;
    }
    // Counting away from x = 0 on both sides gives a mirrored ground the very same heights.
    std::array<double, kBlockSize> outwards{};
    sampleOutwards(first + kBlockSize, -1, outwards);
    std::reverse_copy(outwards.begin() + 1, outwards.end(), heights.begin() + 1);
    heights[0] = height(static_cast<double>(first) * spacing());
}

void WaveTerrain::sampleOutwards(SampleIndex anchor, double way, SampleBlock heights) const {
    const double x = static_cast<double>(anchor) * spacing();
    const double level = base_ + slope_ * x;
    // Adds a harmonic to what `below` gives for each sample.
    const auto add = [&](std::size_t w, const auto& below) {
        const Harmonic& wave = harmonics_[w];
        const double angle = wave.frequency * x + wave.phase;
        const double cosine = wave.amplitude * std::cos(angle);
        const double sine = way * wave.amplitude * std::sin(angle);
        const Turns& turns = turns_[w];
        for (std::size_t i = 0; i < kBlockSize; ++i)
            heights[i] = below(i) + (cosine * turns.cosine[i] - sine * turns.sine[i]);
    };
    const auto trend = [&](std::size_t i) { return level + way * ramp_[i]; };
    if (harmonics_.empty()) {
        for (std::size_t i = 0; i < kBlockSize; ++i) heights[i] = trend(i);
        return;
    }
    add(0, trend);
    for (std::size_t w = 1; w < harmonics_.size(); ++w)
        add(w, [&](std::size_t i) { return heights[i]; });
}

}  // namespace hillhop
