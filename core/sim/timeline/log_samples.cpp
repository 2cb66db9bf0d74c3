#include "core/sim/timeline/log_samples.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/errors.hpp"

namespace hillhop {
namespace {

/// A change this many times larger than its neighbours is an impact.
constexpr double kAbrupt = 4;

/// The mean velocity from sample `i` to the next.
Vec2 slopeAfter(std::span<const LogSample> samples, std::size_t i) {
    return (samples[i + 1].row.centre - samples[i].row.centre) /
           (samples[i + 1].time - samples[i].time);
}

/// Half of the acceleration.
Vec2 bendAt(std::span<const LogSample> samples, std::size_t i) {
    return (slopeAfter(samples, i) - slopeAfter(samples, i - 1)) /
           (samples[i + 1].time - samples[i - 1].time);
}

/// The parabolas through each three samples in a row, named by the middle one.
class Parabolas {
public:
    explicit Parabolas(std::span<const LogSample> samples) : samples_(samples) {
        if (samples.size() < 4) return;
        std::vector<double> sorted;
        sorted.reserve(samples.size());
        for (std::size_t i = 1; i + 2 < samples.size(); ++i) sorted.push_back(mismatch(i));
        const auto middle = sorted.begin() + std::ssize(sorted) / 2;
        std::ranges::nth_element(sorted, middle);
        noise_ = *middle + 1e-9;
    }

    [[nodiscard]] Vec2 velocityAt(std::size_t i) const {
        if (samples_.size() < 3) return samples_.size() == 2 ? slopeAfter(samples_, 0) : Vec2();
        const std::size_t middle = smoothestAround(i);
        const double lead =
            2 * samples_[i].time - samples_[middle - 1].time - samples_[middle].time;
        return slopeAfter(samples_, middle - 1) + bendAt(samples_, middle) * lead;
    }

private:
    /// How much a parabola's bend differs from the next parabola's.
    [[nodiscard]] double mismatch(std::size_t middle) const {
        return distance(bendAt(samples_, middle), bendAt(samples_, middle + 1));
    }

    /// The parabola centred on `i`, which is least hurt by noise, unless it spans an impact.
    [[nodiscard]] std::size_t smoothestAround(std::size_t i) const {
        const std::size_t count = samples_.size();
        if (i < 2 || i + 2 >= count) return std::clamp<std::size_t>(i, 1, count - 2);
        const double behind = i >= 3 ? mismatch(i - 2) : kInfinity;
        const double ahead = i + 3 < count ? mismatch(i + 1) : kInfinity;
        if (std::max(mismatch(i - 1), mismatch(i)) <= kAbrupt * (std::min(behind, ahead) + noise_))
            return i;
        return behind <= ahead ? i - 1 : i + 1;
    }

    std::span<const LogSample> samples_;
    double noise_ = 0;  ///< the median mismatch
};

/// Whether the velocity leaps between sample `i` and the next, so that no blend of the two is true.
bool hasImpactAfter(std::span<const LogSample> samples, std::size_t i) {
    const auto acceleration = [&](std::size_t from) {
        return distance(samples[from].row.velocity, samples[from + 1].row.velocity) /
               (samples[from + 1].time - samples[from].time);
    };
    return i > 0 && i + 2 < samples.size() &&
           acceleration(i) > kAbrupt * std::max(acceleration(i - 1), acceleration(i + 1));
}

/// Half the acceleration between sample `i` and the next: that of the calmer side, which no bounce
/// has spoilt.
Vec2 bendAfter(std::span<const LogSample> samples, std::size_t i) {
    if (i == 0 || i + 2 >= samples.size()) return {};
    const Vec2 before = bendAt(samples, i);
    const Vec2 after = bendAt(samples, i + 1);
    if (dot(before, after) <= 0 || hasImpactAfter(samples, i)) return {};
    return length(before) < length(after) ? before : after;
}

/// `time` is between that of sample `i` and that of the next.
LogRow rowBetween(std::span<const LogSample> samples, std::size_t i, double time) {
    const LogRow& from = samples[i].row;
    const LogRow& to = samples[i + 1].row;
    const double share = (time - samples[i].time) / (samples[i + 1].time - samples[i].time);
    const double blend = hasImpactAfter(samples, i) ? std::round(share) : share;
    const Vec2 sag =
        (time - samples[i].time) * (time - samples[i + 1].time) * bendAfter(samples, i);
    return {lerp(from.centre, to.centre, share) + sag, lerp(from.velocity, to.velocity, blend),
            to.held};
}

}  // namespace

void deriveVelocities(std::span<LogSample> samples) {
    const auto lacksVelocity = [](const LogSample& sample) {
        return std::isnan(sample.row.velocity.x) || std::isnan(sample.row.velocity.y);
    };
    if (std::ranges::none_of(samples, lacksVelocity)) return;
    const Parabolas parabolas(samples);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (!lacksVelocity(samples[i])) continue;
        const Vec2 derived = parabolas.velocityAt(i);
        Vec2& velocity = samples[i].row.velocity;
        for (const int axis : {0, 1}) {
            if (std::isnan(velocity[axis])) velocity[axis] = derived[axis] + 0.0;
        }
    }
}

Rows framesOf(std::span<const LogSample> samples) {
    const auto frames = static_cast<std::size_t>(samples.back().time + LogSample::kOnTime) + 1;
    std::vector<double> cells;
    cells.reserve(frames * LogRow::kWidth);
    std::size_t next = 0;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const auto time = static_cast<double>(frame);
        while (next + 1 < samples.size() && samples[next].time < time - LogSample::kOnTime) ++next;
        LogRow row = samples[next].time <= time + LogSample::kOnTime
                         ? samples[next].row
                         : rowBetween(samples, next - 1, time);
        row.velocity = {LogRow::kVelocities.clamp(row.velocity.x),
                        LogRow::kVelocities.clamp(row.velocity.y)};
        for (const double cell : row.cells()) cells.push_back(cell);
    }
    return {LogRow::kWidth, cells};
}

std::vector<LogSample> retimedSamples(std::vector<LogSample> samples, double stretch) {
    checkLogLength(samples.back().time / stretch);
    for (LogSample& sample : samples) {
        sample.time /= stretch;
        sample.row.velocity *= stretch;
    }
    return samples;
}

Rows retimedLog(const Rows& rows, double stretch) {
    if (rows.empty()) return rows;
    std::vector<LogSample> samples;
    samples.reserve(rows.size());
    for (std::size_t frame = 0; frame < rows.size(); ++frame)
        samples.push_back({static_cast<double>(frame), LogRow::of(rows[frame])});
    return framesOf(retimedSamples(std::move(samples), stretch));
}

void checkLogLength(double frames) {
    if (frames + LogSample::kOnTime < kMostLogRows) return;
    throw InputError(Text::tr("the log would reach frame %1; allowed: up to 2,000,000 frames")
                         .arg(std::floor(frames + LogSample::kOnTime)));
}

}  // namespace hillhop
