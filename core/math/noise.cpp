#include "core/math/noise.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace hillhop {
namespace {

constexpr std::size_t kJerksPerStretch = 16;
constexpr std::size_t kPointsPerStretch = kJerksPerStretch + 3;
constexpr std::size_t kMostStretches = 256;
/// In px. What is rougher than this is taken for motion.
constexpr double kMostNoise = 2;
/// In px. A path that is rounded to one decimal has less.
constexpr double kSlightNoise = 0.05;

/// From third differences, which are nothing under a steady force.
std::optional<double> noiseOfStretch(const std::array<Vec2, kPointsPerStretch>& points) {
    // The upper quartile of their length for a deviation of 1: √20 · √(2 ln 4).
    constexpr double kQuartile = 7.45;
    std::array<double, kJerksPerStretch> jerks{};
    Rect bounds;
    for (std::size_t i = 0; i < jerks.size(); ++i) {
        jerks[i] = length(points[i + 3] - points[i] - 3.0 * (points[i + 2] - points[i + 1]));
        bounds.include(points[i]);
    }
    std::ranges::sort(jerks);
    const double lower = jerks[kJerksPerStretch / 4];
    const double upper = jerks[kJerksPerStretch * 3 / 4 - 1];
    const double noise = upper / kQuartile;
    const bool travels = length(bounds.size()) > 3 * upper;
    const bool isRegular = noise > kSlightNoise && lower > 0.85 * upper;
    return travels && !isRegular && noise <= kMostNoise ? std::optional(noise) : std::nullopt;
}

}  // namespace

double noiseOf(std::size_t frames, const std::function<Vec2(std::size_t frame)>& pointAt) {
    const std::size_t stride = std::max<std::size_t>(4, frames / kMostStretches + 1);
    std::vector<double> noises;
    for (std::size_t first = 0; first + kPointsPerStretch <= frames; first += stride) {
        std::array<Vec2, kPointsPerStretch> points{};
        for (std::size_t i = 0; i < points.size(); ++i) points[i] = pointAt(first + i);
        if (const auto noise = noiseOfStretch(points)) noises.push_back(*noise);
    }
    if (noises.empty()) return 0;
    // The quietest stretch was lucky, so take a typical one of those that are like it.
    std::ranges::sort(noises);
    const auto alike = std::ranges::upper_bound(noises, std::max(3 * noises.front(), kSlightNoise));
    return *(noises.begin() + (alike - noises.begin()) * 3 / 4);
}

}  // namespace hillhop
