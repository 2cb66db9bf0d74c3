#include "core/analysis/event_search.hpp"

namespace hillhop {

std::optional<FrameIndex> eventBetween(Run& run, FrameIndex first, FrameIndex last, int direction,
                                       const EventSet& types) {
    std::optional<FrameIndex> found;
    for (Playhead playhead = run.at(first); playhead.frame() <= last + kEventDelay;
         run.advance(playhead)) {
        for (const Event& event : playhead.report().events) {
            const FrameIndex frame = event.frame();
            const bool isNearer = !found || (frame - *found) * direction < 0;
            if (types.has(*event.type) && frame >= first && frame <= last && isNearer)
                found = frame;
        }
    }
    return found;
}

std::optional<FrameIndex> findEvent(Run& run, const Overview& overview, FrameIndex frame,
                                    int direction, const EventSet& types, const Proceed& proceed) {
    const FrameIndex last = run.scene()->lastFrame();
    for (FrameIndex near = frame + direction; near >= 0 && near <= last && proceed(near);) {
        const FrameIndex far =
            direction > 0 ? chunkOf(near) + kCheckpointPeriod - 1 : chunkOf(near);
        if (overview.mayHold(near, types)) {
            if (const auto found =
                    eventBetween(run, std::min(near, far), std::max(near, far), direction, types))
                return found;
        }
        near = far + direction;
    }
    return std::nullopt;
}

}  // namespace hillhop
