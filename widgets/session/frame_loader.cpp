#include "widgets/session/frame_loader.hpp"

namespace hillhop {
namespace {

/// Half a frame of a 60 Hz display.
constexpr std::chrono::milliseconds kPatience{8};

}  // namespace

FrameLoader::FrameLoader(const SharedScene& scene) {
    setLanes({scene});
}

void FrameLoader::setLanes(const std::vector<SharedScene>& lanes) {
    background_.cancel();
    retarget(runs_, lanes);
    // What stays on view meanwhile must at least be the same kind of scene, with as many ghosts.
    if (!moments_.empty() && &moments_.front()->playhead.scene().kind() != &lanes.front()->kind())
        moments_.clear();
    moments_.resize(std::min(moments_.size(), lanes.size()));
    if (moments_.empty())
        moments_ = {std::make_shared<const Moment>(Moment{runs_.front().at(0), {}, {}})};
}

std::vector<SharedMoment> FrameLoader::captureAll(FrameIndex frame, const Proceed& proceed) {
    std::vector<SharedMoment> moments;
    for (Run& run : runs_) {
        const auto take = moments.empty() ? capture : captureGhost;
        moments.push_back(take(run, frame, [&](FrameIndex reached) {
            const double share =
                std::min(1.0, static_cast<double>(reached) / static_cast<double>(frame + 1));
            progress_.store(
                (static_cast<double>(moments.size()) + share) / static_cast<double>(runs_.size()),
                std::memory_order_relaxed);
            return proceed(reached);
        }));
        if (!moments.back()) return {};
    }
    return moments;
}

void FrameLoader::request(FrameIndex frame) {
    background_.cancel();
    if (std::vector<SharedMoment> moments = captureAll(frame, forAtMost(kPatience));
        !moments.empty()) {
        moments_ = std::move(moments);
        return;
    }
    background_.start(
        [this, frame](const std::stop_token& stop) {
            captured_ =
                captureAll(frame, [&](FrameIndex /*reached*/) { return !stop.stop_requested(); });
        },
        [this] {
            moments_ = std::move(captured_);
            emit arrived();
        });
}

Run& FrameLoader::takeMainRun() {
    background_.cancel();
    return runs_.front();
}

}  // namespace hillhop
