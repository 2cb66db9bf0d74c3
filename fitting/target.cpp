#include "fitting/target.hpp"

#include <algorithm>

#include "core/text/errors.hpp"
#include "core/timeline/playhead.hpp"

namespace hillhop::fitting {

double Target::noise() const {
    // A parabola's third differences are 0, and their median overlooks the bounces.
    std::vector<double> squares;
    squares.reserve(positions.size());
    for (std::size_t i = 3; i < positions.size(); ++i) {
        squares.push_back(lengthSquared(positions[i] - positions[i - 3] -
                                        3.0 * (positions[i - 1] - positions[i - 2])));
    }
    if (squares.empty()) return 0;
    const auto median = squares.begin() + std::ssize(squares) / 2;
    std::ranges::nth_element(squares, median);
    // The weights 1, 3, 3, 1 multiply the variance by 20, and the median is ln 2 of the mean.
    return std::sqrt(*median / (20 * std::log(2.0)));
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
        // A frame tells of the button in the step that led to it.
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
    Target target{.holds = log.holds()};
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
