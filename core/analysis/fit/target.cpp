#include "core/analysis/fit/target.hpp"

#include <algorithm>
#include <numbers>

#include "core/base/errors.hpp"
#include "core/base/noise.hpp"
#include "core/sim/timeline/playhead.hpp"

namespace hillhop::fitting {

double Target::noise() const {
    return std::numbers::sqrt2 *
           noiseOf(positions.size(), [this](std::size_t frame) { return positions[frame]; });
}

Target recordTarget(const FrameSource& source, FrameIndex last, const std::stop_token& stop) {
    const std::size_t held = source.scene->kind().column("held");
    const FrameIndex end = std::min({last, source.frames().to, kLastFittedFrame});
    Target target{.first = source.first};
    Frame frame;
    for (Playhead playhead(source);; playhead.advance()) {
        if (stop.stop_requested()) throw Cancelled();
        playhead.report(frame);
        if (frame.index >= target.first) target.positions.push_back(frame.pose.at);
        // A frame's `held` is the button's state during the step that led to that frame.
        if (frame.index > 0 && frame.cells[held].value_or(0) != 0) {
            if (target.holds.empty() || target.holds.back().to != frame.index - 1)
                target.holds.push_back({frame.index - 1, frame.index});
            target.holds.back().to = frame.index;
        }
        if (frame.index >= end) return target;
    }
}

Target targetOf(const Log& log, FrameIndex last) {
    const FrameIndex end = std::min({last, log.lastFrame(), kLastFittedFrame});
    Target target{.holds = holdsOf(log)};
    target.positions.reserve(static_cast<std::size_t>(end + 1));
    for (FrameIndex frame = 0; frame <= end; ++frame)
        target.positions.push_back(log.at(frame).centre);
    return target;
}

void checkTarget(const Target& target) {
    if (target.lastFrame() < 2)
        throw InputError(Text::tr("a fit needs a path of at least three frames"));
}

}  // namespace hillhop::fitting
