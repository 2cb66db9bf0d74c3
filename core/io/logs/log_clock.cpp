#include "core/io/logs/log_clock.hpp"

#include "core/base/recording/regression.hpp"

namespace hillhop {
namespace {

using Samples = std::vector<LogSample>;
/// For each sample, a time in steps.
using Steps = std::vector<double>;

/// How much the acceleration varies if the samples are at these times.
double roughnessOf(const Samples& samples, const Steps& times) {
    const auto slope = [&](std::size_t i) {
        return (samples[i].row.centre - samples[i - 1].row.centre) / (times[i] - times[i - 1]);
    };
    const auto bend = [&](std::size_t i) {
        return (slope(i) - slope(i - 1)) / (times[i] - times[i - 2]);
    };
    double sum = 0;
    for (std::size_t i = 3; i < samples.size(); ++i) sum += distance(bend(i), bend(i - 1));
    return sum;
}

/// The step that the counts give, or a round one if the times cannot tell it from that.
double tidyStep(const Samples& samples, const Steps& counts) {
    const double step = samples.back().time / counts.back();
    double scatter = 1e-9 * samples.back().time;
    for (std::size_t i = 0; i < samples.size(); ++i)
        scatter = std::max(scatter, std::abs(samples[i].time - counts[i] * step));
    const double doubt = std::min(2 * scatter / counts.back(), step / 100);
    const double ofRoundRate = 1000 / std::round(1000 / step);
    const double rounded = std::round(step);
    const double round =
        std::abs(rounded - step) < std::abs(ofRoundRate - step) ? rounded : ofRoundRate;
    return std::abs(round - step) <= doubt ? round : step;
}

double putOnSteps(Samples& samples, const Steps& counts) {
    const double step = tidyStep(samples, counts);
    for (std::size_t i = 0; i < samples.size(); ++i) samples[i].time = counts[i] * step;
    return step;
}

/// The samples that differ from the one before, if the others show a game that draws faster than
/// it steps: the ball stands still for a row or a few, and then goes on as before.
std::optional<std::vector<std::size_t>> freshRowsOf(const Samples& samples) {
    constexpr std::size_t kMostRedraws = 16;
    std::vector<std::size_t> fresh{0};
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (samples[i].row.centre != samples[i - 1].row.centre) fresh.push_back(i);
    }
    const double quantum =
        noiseOf(samples.size(), [&](std::size_t i) { return samples[i].row.centre; }).quantum;
    std::size_t pauses = 0;
    for (std::size_t i = 1; i + 1 < fresh.size(); ++i) {
        const Vec2 here = samples[fresh[i]].row.centre;
        const Vec2 before = here - samples[fresh[i - 1]].row.centre;
        const Vec2 after = samples[fresh[i + 1]].row.centre - here;
        const std::size_t rows = fresh[i + 1] - fresh[i];
        // A slow ball repeats by rounding alone.
        if (rows > 1 && rows <= kMostRedraws && length(before) > 2.5 * quantum &&
            distance(before, after) < length(before) / 2)
            ++pauses;
    }
    return pauses > fresh.size() / 30 + 1 ? std::optional(fresh) : std::nullopt;
}

double dropRedraws(Samples& samples, const std::vector<std::size_t>& fresh) {
    std::vector<double> lengths;
    for (std::size_t i = 1; i < fresh.size(); ++i)
        lengths.push_back(static_cast<double>(fresh[i] - fresh[i - 1]));
    const double mostRows = medianOf(lengths) + 1;
    const auto timeInto = [&](std::size_t i) {
        return samples[fresh[i]].time - samples[fresh[i - 1]].time;
    };
    double time = 0;
    double steps = 0;
    for (std::size_t i = 1; i < fresh.size(); ++i) {
        if (lengths[i - 1] > mostRows) continue;
        time += timeInto(i);
        ++steps;
    }
    Samples kept{samples.front()};
    Steps counts{0};
    // A ball at rest keeps a row for each step.
    const auto restFor = [&](double duration, double less) {
        const LogSample resting = kept.back();
        const double more = std::round(duration * steps / time) - less;
        checkLogLength(counts.back() + more);
        for (int step = 1; step <= more; ++step) {
            kept.push_back({resting.time + step * time / steps, resting.row, resting.line});
            counts.push_back(counts.back() + 1);
        }
    };
    for (std::size_t i = 1; i < fresh.size(); ++i) {
        if (lengths[i - 1] > mostRows) restFor(timeInto(i), 1);
        kept.push_back(samples[fresh[i]]);
        counts.push_back(counts.back() + 1);
    }
    if (static_cast<double>(samples.size() - fresh.back()) > mostRows)
        restFor(samples.back().time - kept.back().time, 0);
    samples = std::move(kept);
    return putOnSteps(samples, counts);
}

}  // namespace

double takeStep(Samples& samples) {
    if (const auto fresh = freshRowsOf(samples)) return dropRedraws(samples, *fresh);

    std::vector<double> gaps;
    for (std::size_t i = 1; i < samples.size(); ++i)
        gaps.push_back(samples[i].time - samples[i - 1].time);
    const double usual = medianOf(gaps);
    Steps byTime{0};
    Steps byRow{0};
    for (const double gap : gaps) {
        byTime.push_back(byTime.back() + std::max(1.0, std::round(gap / usual - 0.1)));
        byRow.push_back(byRow.back() + 1);
    }
    const double step = tidyStep(samples, byTime);
    Steps asLogged;
    for (const LogSample& sample : samples) asLogged.push_back(sample.time / step);

    // The times may be a wall clock's beside a fixed step, or truly uneven. The path tells which.
    const double uneven = roughnessOf(samples, asLogged);
    const double even = roughnessOf(samples, byTime);
    if (roughnessOf(samples, byRow) < 0.7 * std::min(even, uneven))
        return putOnSteps(samples, byRow);
    return even <= 1.1 * uneven + 1e-6 ? putOnSteps(samples, byTime) : step;
}

}  // namespace hillhop
