#include "core/base/noise.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

namespace hillhop {
namespace {

constexpr std::size_t kJerksPerStretch = 16;
constexpr std::size_t kPointsPerStretch = kJerksPerStretch + 3;
constexpr std::size_t kMostStretches = 256;
/// In px. Larger deviations count as motion, not noise.
constexpr double kMostNoise = 2;
/// In px. A path that is rounded to one decimal has less noise.
constexpr double kSlightNoise = 0.05;

double extentOf(std::span<const Vec2> points) {
    Rect bounds;
    for (const Vec2 point : points) bounds.include(point);
    return length(bounds.size());
}

/// Estimates the noise from third differences, which are zero under a constant force.
std::optional<double> noiseOfStretch(std::span<const Vec2> points) {
    // The upper quartile of a third difference's length for a deviation of 1: √20 · √(2 ln 4).
    constexpr double kQuartile = 7.45;
    constexpr std::size_t kEnd = 4;
    std::array<double, kJerksPerStretch> jerks{};
    for (std::size_t i = 0; i < jerks.size(); ++i)
        jerks[i] = length(points[i + 3] - points[i] - 3.0 * (points[i + 2] - points[i + 1]));
    // Noise covers a whole stretch. Roughness that is absent from one end, as before a landing, is
    // motion.
    const double calmerEnd = std::min(*std::max_element(jerks.begin(), jerks.begin() + kEnd),
                                      *std::max_element(jerks.end() - kEnd, jerks.end()));
    std::ranges::sort(jerks);
    const double lower = jerks[kJerksPerStretch / 4];
    const double upper = std::min(jerks[kJerksPerStretch * 3 / 4 - 1], 4 * calmerEnd);
    const double noise = upper / kQuartile;

    const std::size_t half = points.size() / 2;
    const bool travels =
        std::min(extentOf(points.first(half)), extentOf(points.last(half))) > 3.5 * upper;
    const bool isRegular = noise > kSlightNoise && lower > 0.85 * upper;
    return travels && !isRegular && noise <= kMostNoise ? std::optional(noise) : std::nullopt;
}

bool isMultiple(Vec2 point, double of) {
    return distance(point / of, glm::round(point / of)) < 1e-6;
}

}  // namespace

double noiseOf(std::size_t frames, const std::function<Vec2(std::size_t frame)>& pointAt) {
    const std::size_t stride = std::max<std::size_t>(4, frames / kMostStretches + 1);
    std::vector<double> noises;
    bool isInTenths = true;
    bool isWhole = true;
    for (std::size_t first = 0; first + kPointsPerStretch <= frames; first += stride) {
        std::array<Vec2, kPointsPerStretch> points{};
        for (std::size_t i = 0; i < points.size(); ++i) points[i] = pointAt(first + i);
        isInTenths = isInTenths && isMultiple(points[0], 0.1);
        isWhole = isWhole && isMultiple(points[0], 1);
        if (const auto noise = noiseOfStretch(points)) noises.push_back(*noise);
    }
    // Rounding can vanish in flight, and show in a slow glide. Whole pixels are left to be
    // measured, since a jitter of 1 px is plain to see.
    const double rounding = isInTenths && !isWhole ? 0.1 / std::sqrt(12.0) : 0;
    if (noises.empty()) return rounding;
    // The quietest stretch underestimates the noise, so take the upper quartile of the stretches
    // that are nearly as quiet.
    std::ranges::sort(noises);
    const auto alike = std::ranges::upper_bound(noises, std::max(3 * noises.front(), kSlightNoise));
    return std::max(rounding, *(noises.begin() + (alike - noises.begin()) * 3 / 4));
}

}  // namespace hillhop
