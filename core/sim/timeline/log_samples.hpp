#pragma once

#include <span>

#include "core/params/values.hpp"
#include "core/sim/model/log_rows.hpp"

// Resamples a recording with arbitrary timestamps to one row per frame.
namespace hillhop {

struct LogSample {
    /// In frames. A sample this close to a frame counts as on it, since files round their times.
    static constexpr double kOnTime = 1e-3;

    double time = 0;  ///< in frames from the first sample
    LogRow row;
    std::size_t line = 0;  ///< of its file
};

/// Fills in each NaN of a velocity from the positions. That is exact on a parabola, and beside a
/// bounce it uses only the samples on its own side. Times must rise.
void deriveVelocities(std::span<LogSample> samples);

/// A LogRow for each frame up to the last sample, on the arcs between the samples.
Rows framesOf(std::span<const LogSample> samples);

/// The same path in frames that are `stretch` times as long. Throws an InputError if there would be
/// too many.
std::vector<LogSample> retimedSamples(std::vector<LogSample> samples, double stretch);
Rows retimedLog(const Rows& rows, double stretch);

/// Throws an InputError if a log that lasts this many frames is too long.
void checkLogLength(double frames);

}  // namespace hillhop
