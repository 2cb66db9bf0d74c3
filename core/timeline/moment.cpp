#include "core/timeline/moment.hpp"

namespace hillhop {
namespace {

constexpr FrameIndex kTrailFrames = 60;

SharedMoment replayAround(Run& run, FrameIndex frame, bool lookAhead, const Proceed& proceed) {
    // Replays from `first` to `last`, and lists the poses and those at which the ground changes.
    const auto follow = [&](FrameIndex first, FrameIndex last, std::vector<Pose>& poses,
                            std::vector<std::size_t>& newGround) {
        std::optional<Playhead> playhead = run.reach(first, proceed);
        while (playhead) {
            poses.push_back(playhead->model().pose());
            if (playhead->frame() == last) break;
            const SharedSetup before = playhead->setup();
            run.advance(*playhead);
            if (playhead->setup() != before && !playhead->setup()->hasGroundOf(*before))
                newGround.push_back(poses.size());
            if (proceed && !proceed(playhead->frame())) playhead.reset();
        }
        return playhead;
    };
    std::vector<Pose> trail;
    std::vector<Pose> ahead;
    std::vector<std::size_t> changesBehind;
    std::vector<std::size_t> changesAhead;
    std::optional<Playhead> playhead =
        follow(std::max<FrameIndex>(0, frame - kTrailFrames), frame, trail, changesBehind);
    if (!playhead || (lookAhead && !follow(frame, frame + kFramesAhead, ahead, changesAhead)))
        return nullptr;
    const std::size_t older = changesBehind.empty() ? 0 : changesBehind.back();
    const std::size_t newer = changesAhead.empty() ? 0 : ahead.size() - changesAhead.front();
    return std::make_shared<const Moment>(
        Moment{std::move(*playhead), std::move(trail), std::move(ahead), older, newer});
}

}  // namespace

SharedMoment capture(Run& run, FrameIndex frame, const Proceed& proceed) {
    return replayAround(run, frame, true, proceed);
}

SharedMoment captureGhost(Run& run, FrameIndex frame, const Proceed& proceed) {
    return replayAround(run, frame, false, proceed);
}

}  // namespace hillhop
