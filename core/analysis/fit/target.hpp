#pragma once

#include <stop_token>
#include <vector>

#include "core/sim/timeline/log.hpp"
#include "core/sim/timeline/playhead.hpp"

namespace hillhop::fitting {

/// A fit looks no further than this frame, which bounds its work.
inline constexpr FrameIndex kLastFittedFrame = 10'000;

/// The path that a fit aims at.
struct Target {
    std::vector<Vec2> positions;  ///< one for each frame, from `first`
    std::vector<Hold> holds{};
    FrameIndex first = 0;  ///< the run's frame at which it begins; a fit counts frames from there
    /// The times, in frames from 0, of the rows that the positions were interpolated from. It may
    /// be empty if those are the frames.
    std::vector<double> rowTimes{};

    [[nodiscard]] FrameIndex lastFrame() const { return std::ssize(positions) - 1; }
    /// An estimate of the root mean square error of the positions, in px.
    [[nodiscard]] double noise() const;
};

/// Records a run as a target, up to frame `last`, or up to kLastFittedFrame if that comes first.
Target recordTarget(const FrameSource& source, FrameIndex last, const std::stop_token& stop = {});
Target targetOf(const Log& log, FrameIndex last);

/// Throws an InputError if the target is too short to fit to.
void checkTarget(const Target& target);

}  // namespace hillhop::fitting
