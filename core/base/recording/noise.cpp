#include "core/base/recording/noise.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/base/recording/regression.hpp"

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

Vec2 jerkOf(std::span<const Vec2> points) {
    return points[3] - points[0] - 3.0 * (points[2] - points[1]);
}

/// Estimates the noise from third differences, which are zero under a constant force.
std::optional<double> noiseOfStretch(std::span<const Vec2> points) {
    // The upper quartile of a third difference's length for a deviation of 1: √20 · √(2 ln 4).
    constexpr double kQuartile = 7.45;
    constexpr std::size_t kEnd = 4;
    std::array<double, kJerksPerStretch> jerks{};
    for (std::size_t i = 0; i < jerks.size(); ++i) jerks[i] = length(jerkOf(points.subspan(i)));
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

/// The noise of a body that never travels. Unlike a shake, noise is there from the first row, is
/// as large along both axes, and has no rhythm.
double noiseAtRest(std::span<const Vec2> points) {
    // The median of a third difference's length for a deviation of 1: √20 · √(2 ln 2).
    constexpr double kMedian = 5.27;
    std::vector<Vec2> jerks;
    std::vector<double> sizes;
    for (std::size_t i = 0; i + 3 < points.size(); ++i)
        sizes.push_back(length(jerks.emplace_back(jerkOf(points.subspan(i)))));
    const double usual = medianOf(sizes);
    Vec2 power{};
    double echo = 0;
    for (std::size_t i = 0; i + 3 < jerks.size(); ++i) {
        if (std::max(sizes[i], sizes[i + 1]) <= usual / 50) return 0;
        const auto tamed = [&](std::size_t at) {
            return jerks[at] / std::max(sizes[at], 2 * usual);
        };
        power += tamed(i) * tamed(i);
        echo += dot(tamed(i), tamed(i + 3));
    }
    const bool isWhite = std::abs(echo) < 0.5 * (power.x + power.y) &&
                         std::max(power.x, power.y) < 4 * std::min(power.x, power.y);
    return isWhite && usual <= kMedian * kMostNoise ? usual / kMedian : 0;
}

double quantumOf(std::span<const Vec2> points) {
    if (std::ranges::count(points, points.front()) == std::ssize(points)) return 0;
    for (const double quantum : {1.0, 0.1, 0.01, 1e-3, 1e-4}) {
        const auto isMultiple = [&](Vec2 point) {
            return distance(point / quantum, glm::round(point / quantum)) < 1e-4;
        };
        if (std::ranges::all_of(points, isMultiple)) return quantum;
    }
    return 0;
}

}  // namespace

Noise noiseOf(std::size_t frames, const std::function<Vec2(std::size_t frame)>& pointAt) {
    const auto pointsFrom = [&](std::size_t first, std::size_t count, std::size_t stride) {
        std::vector<Vec2> points;
        for (std::size_t frame = first; frame < frames && points.size() < count; frame += stride)
            points.push_back(pointAt(frame));
        return points;
    };
    if (frames == 0) return {};
    const std::size_t stride = frames / kMostStretches + 1;
    Noise noise{.quantum = quantumOf(pointsFrom(0, frames, stride))};

    std::vector<double> noises;
    for (std::size_t first = 0; first + kPointsPerStretch <= frames;
         first += std::max<std::size_t>(4, stride)) {
        if (const auto own = noiseOfStretch(pointsFrom(first, kPointsPerStretch, 1)))
            noises.push_back(*own);
    }
    if (!noises.empty()) {
        // The quietest stretch underestimates the noise, so take the upper quartile of the
        // stretches that are nearly as quiet.
        std::ranges::sort(noises);
        const auto alike =
            std::ranges::upper_bound(noises, std::max(3 * noises.front(), kSlightNoise));
        noise.deviation = *(noises.begin() + (alike - noises.begin()) * 3 / 4);
    } else if (frames >= kPointsPerStretch) {
        noise.deviation = noiseAtRest(pointsFrom(0, 4 * kMostStretches, 1));
    }
    // Rounding can vanish in flight, and show in a slow glide.
    noise.deviation = std::max(noise.deviation, noise.ofRounding());
    return noise;
}

}  // namespace hillhop
