#include "core/analysis/fit/target.hpp"

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/recording/noise.hpp"
#include "core/hills/world.hpp"
#include "core/sim/timeline/playhead.hpp"

namespace hillhop::fitting {

Noise Target::noise() const {
    return noiseOf(positions.size(), [this](std::size_t row) { return positions[row]; });
}

Target recordTarget(const FrameSource& source, FrameIndex last, const StopToken& stop) {
    const std::size_t held = source.scene->kind().column("held");
    const FrameIndex end = std::min({last, source.frames().to, kLastFittedFrame});
    Target target{.first = source.first};
    Frame frame;
    for (Playhead playhead(source);; playhead.advance()) {
        if (stop.isRequested()) throw Cancelled();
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

Target targetOf(std::span<const LogSample> samples, FrameIndex last) {
    Target target;
    for (const LogSample& sample : samples) {
        if (sample.time >
            static_cast<double>(std::min(last, kLastFittedFrame)) + LogSample::kOnTime)
            break;
        target.positions.push_back(sample.row.centre);
        target.times.push_back(sample.time);
    }
    return target;
}

double depthOfStart(const Scene& scene, const Target& target) {
    if (!takesLogs(scene.kind()) || target.first > 0) return 0;
    return std::max(0.0, -hills::World(scene.start()).query().distanceTo(target.positions.front()));
}

void checkTarget(const Target& target) {
    if (target.lastRow() < 2)
        throw InputError(Text::tr("a fit needs a path of at least three frames"));
}

}  // namespace hillhop::fitting
