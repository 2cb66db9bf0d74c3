#include "core/analysis/report.hpp"

#include "core/timeline/playhead.hpp"

namespace hillhop {

void forEachFrame(const SharedScene& scene, FrameIndex last, FrameIndex every,
                  const std::function<void(const Frame&)>& visit) {
    Playhead playhead(scene);
    Frame frame;
    for (FrameIndex index = 0; index <= last; index += every) {
        playhead.advanceTo(index);
        playhead.report(frame);
        visit(frame);
    }
}

void forEachEvent(const SharedScene& scene, FrameIndex last,
                  const std::function<void(const Event&)>& visit) {
    // An event waits here until no late report can come before it.
    std::vector<Event> waiting;
    forEachFrame(scene, last + kEventDelay, 1, [&](const Frame& frame) {
        for (const Event& event : frame.events) {
            waiting.insert(std::ranges::upper_bound(waiting, event.time, {}, &Event::time), event);
        }
        const auto settled =
            std::ranges::upper_bound(waiting, frame.index - kEventDelay, {}, &Event::frame);
        std::for_each(waiting.begin(), settled, visit);
        waiting.erase(waiting.begin(), settled);
    });
}

Cells summarise(const SharedScene& scene, FrameIndex last, const std::stop_token& stop) {
    const std::unique_ptr<Tally> tally = scene->kind().startTally();
    for (Playhead playhead(scene);; playhead.advance()) {
        tally->add(playhead.model(), playhead.frame());
        if (playhead.frame() == last || stop.stop_requested()) return tally->totals();
    }
}

}  // namespace hillhop
