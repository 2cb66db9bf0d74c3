#pragma once

#include <vector>

#include "core/base/stop.hpp"
#include "core/sim/timeline/log.hpp"
#include "core/sim/timeline/log_samples.hpp"
#include "core/sim/timeline/playhead.hpp"

namespace hillhop::fitting {

/// A fit looks no further than this frame, which bounds its work.
inline constexpr FrameIndex kLastFittedFrame = 10'000;

/// The path that a fit aims at.
struct Target {
    std::vector<Vec2> positions;  ///< one for each row
    std::vector<Hold> holds{};
    FrameIndex first = 0;  ///< the run's frame at which it begins; a fit counts frames from there
    /// The time of each row, in frames from `first`. It may be empty if each row is a frame.
    std::vector<double> times{};

    [[nodiscard]] FrameIndex lastRow() const { return std::ssize(positions) - 1; }
    [[nodiscard]] double timeOf(FrameIndex row) const {
        return times.empty() ? static_cast<double>(row) : times[static_cast<std::size_t>(row)];
    }
    [[nodiscard]] Noise noise() const;
};

/// Records a run as a target, up to frame `last`, or up to kLastFittedFrame if that comes first.
Target recordTarget(const FrameSource& source, FrameIndex last, const StopToken& stop = {});
/// The rows of a log up to that frame. What lies between them is not compared.
Target targetOf(std::span<const LogSample> samples, FrameIndex last);

/// How far the target's first centre is inside the scene's ground, or 0.
double depthOfStart(const Scene& scene, const Target& target);

/// Throws an InputError if the target is too short to fit to.
void checkTarget(const Target& target);

}  // namespace hillhop::fitting
