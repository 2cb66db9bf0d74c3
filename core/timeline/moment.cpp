#include "core/timeline/moment.hpp"

namespace hillhop {
namespace {

/// The poses from the playhead's frame up to `last`.
std::vector<Pose> follow(Run& run, Playhead& playhead, FrameIndex last) {
    std::vector<Pose> poses{playhead.model().pose()};
    while (playhead.frame() < last) {
        run.advance(playhead);
        poses.push_back(playhead.model().pose());
    }
    return poses;
}

}  // namespace

Moment::Moment(Run& run, FrameIndex frame)
    : playhead(run.at(std::max<FrameIndex>(0, frame - kTrailFrames))),
      trail(follow(run, playhead, frame)) {
    Playhead scout = run.at(frame);
    ahead = follow(run, scout, frame + kFramesAhead);
}

}  // namespace hillhop
