#include "core/timeline/moment.hpp"

namespace hillhop {
namespace {

constexpr FrameIndex kTrailFrames = 60;
constexpr FrameIndex kFramesAhead = 45;

SharedMoment replayAround(Run& run, FrameIndex frame, bool lookAhead, const Proceed& proceed) {
    // Replays from `first` to `last`, and lists the poses.
    const auto follow = [&](FrameIndex first, FrameIndex last, std::vector<Pose>& poses) {
        std::optional<Playhead> playhead = run.reach(first, proceed);
        while (playhead) {
            poses.push_back(playhead->model().pose());
            if (playhead->frame() == last) break;
            run.advance(*playhead);
            if (proceed && !proceed(playhead->frame())) playhead.reset();
        }
        return playhead;
    };
    std::vector<Pose> trail;
    std::vector<Pose> ahead;
    std::optional<Playhead> playhead =
        follow(std::max<FrameIndex>(0, frame - kTrailFrames), frame, trail);
    if (!playhead || (lookAhead && !follow(frame, frame + kFramesAhead, ahead))) return nullptr;
    return std::make_shared<const Moment>(
        Moment{std::move(*playhead), std::move(trail), std::move(ahead)});
}

}  // namespace

SharedMoment capture(Run& run, FrameIndex frame, const Proceed& proceed) {
    return replayAround(run, frame, true, proceed);
}

SharedMoment captureGhost(Run& run, FrameIndex frame, const Proceed& proceed) {
    return replayAround(run, frame, false, proceed);
}

}  // namespace hillhop
