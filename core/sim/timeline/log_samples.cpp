#include "core/sim/timeline/log_samples.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/errors.hpp"

namespace hillhop {
namespace {

/// A change this many times larger than its neighbours is an impact.
constexpr double kAbrupt = 4;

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
        if (samples_.size() < 3) return samples_.size() == 2 ? slope(0) : Vec2();
        const std::size_t middle = smoothestAround(i);
        const double lead =
            2 * samples_[i].time - samples_[middle - 1].time - samples_[middle].time;
        return slope(middle - 1) + bend(middle) * lead;
    }

private:
    /// The mean velocity from sample `i` to the next.
    [[nodiscard]] Vec2 slope(std::size_t i) const {
        return (samples_[i + 1].row.centre - samples_[i].row.centre) /
               (samples_[i + 1].time - samples_[i].time);
    }

    /// Half of the acceleration.
    [[nodiscard]] Vec2 bend(std::size_t middle) const {
        return (slope(middle) - slope(middle - 1)) /
               (samples_[middle + 1].time - samples_[middle - 1].time);
    }

    /// How much a parabola's `bend` differs from the next parabola's.
    [[nodiscard]] double mismatch(std::size_t middle) const {
        return distance(bend(middle), bend(middle + 1));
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

/// `time` is between that of sample `i` and that of the next.
LogRow rowBetween(std::span<const LogSample> samples, std::size_t i, double time) {
    const LogRow& from = samples[i].row;
    const LogRow& to = samples[i + 1].row;
    const double share = (time - samples[i].time) / (samples[i + 1].time - samples[i].time);
    const double blend = hasImpactAfter(samples, i) ? std::round(share) : share;
    return {lerp(from.centre, to.centre, share), lerp(from.velocity, to.velocity, blend), to.held};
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

Rows retimedLog(const Rows& rows, double stretch) {
    if (rows.empty()) return rows;
    checkLogLength(static_cast<double>(rows.size() - 1) / stretch);
    std::vector<LogSample> samples;
    samples.reserve(rows.size());
    for (std::size_t frame = 0; frame < rows.size(); ++frame) {
        samples.push_back({static_cast<double>(frame) / stretch, LogRow::of(rows[frame])});
        samples.back().row.velocity *= stretch;
    }
    return framesOf(samples);
}

void checkLogLength(double frames) {
    if (frames + LogSample::kOnTime < kMostLogRows) return;
    throw InputError(Text::tr("the log would reach frame %1; allowed: up to 2,000,000 frames")
                         .arg(std::floor(frames + LogSample::kOnTime)));
}

}  // namespace hillhop
