#include "widgets/session/frame_loader.hpp"

namespace hillhop {
namespace {

/// Half a frame of a 60 Hz display.
constexpr std::chrono::milliseconds kLoadPatience{8};
/// How often a long replay hands back its checkpoints, so that they survive a cancel.
constexpr std::chrono::milliseconds kBookmarkInterval{100};

/// Each run's moment at `frame`. Empty if `proceed`, given the share done, returns false.
std::vector<SharedMoment> captureAll(std::vector<Run>& runs, FrameIndex frame,
                                     const std::function<bool(double)>& proceed) {
    std::vector<SharedMoment> moments;
    for (Run& run : runs) {
        const auto take = moments.empty() ? capture : captureGhost;
        moments.push_back(take(run, frame, [&](FrameIndex reached) {
            const double share =
                std::min(1.0, static_cast<double>(reached) / static_cast<double>(frame + 1));
            return proceed((static_cast<double>(moments.size()) + share) /
                           static_cast<double>(runs.size()));
        }));
        if (!moments.back()) return {};
    }
    return moments;
}

}  // namespace

FrameLoader::FrameLoader(Announce announce, OnFailure onFailure)
    : announce_(std::move(announce)),
      onFailure_(std::move(onFailure)),
      background_([this](const Text& problem) {
          onFailure_(problem);
          announce_(Change::Moment);
      }) {}

void FrameLoader::setLanes(const Lanes& lanes) {
    background_.cancel();
    requested_.reset();
    retarget(runs_, lanes);
    stops_.clear();
    try {
        stops_ = stopsOf(runs_.front());
    } catch (...) {
        onFailure_(currentProblem());
    }

    // What stays on view meanwhile must be of the same kind of scene, with no more ghosts.
    moments_.resize(std::min(moments_.size(), lanes.size()));
    if (moments_.empty() ||
        &moments_.front()->playhead.scene().kind() != &lanes.front().scene->kind())
        take({std::make_shared<const Moment>(Moment{runs_.front().at(0), {}, {}})});
}

void FrameLoader::request(FrameIndex frame) {
    if (std::exchange(requested_, frame) == frame) return;
    background_.cancel();
    try {
        const Proceed briefly = forAtMost(kLoadPatience);
        std::vector<SharedMoment> moments =
            captureAll(runs_, frame, [&](double /*share*/) { return briefly(frame); });
        moments.empty() ? loadInBackground(frame) : take(std::move(moments));
    } catch (...) {
        onFailure_(currentProblem());
    }
    announce_(Change::Moment);
}

void FrameLoader::loadInBackground(FrameIndex frame) {
    background_.start([this, frame, given = runs_](Job& job) -> Delivery {
        std::vector<Run> runs = given;
        Throttle bookmarks(kBookmarkInterval);
        std::uint64_t steps = 0;
        std::vector<SharedMoment> moments = captureAll(runs, frame, [&](double share) {
            // Asking the clock costs about as much as a step.
            if (++steps % kCheckpointPeriod == 0 && bookmarks.isDue()) {
                job.setProgress(share);
                job.deliver([this, runs] { runs_ = runs; });
            }
            return !job.isCancelled();
        });
        return [this, runs = std::move(runs), moments = std::move(moments)] {
            runs_ = runs;
            take(moments);
        };
    });
}

void FrameLoader::take(std::vector<SharedMoment> moments) {
    phases_ = moments.front()->playhead.explainer()->phases();
    moments_ = std::move(moments);
    announce_(Change::Moment);
}

std::optional<FrameIndex> FrameLoader::search(
    const std::function<std::optional<FrameIndex>(Run&)>& find) {
    try {
        return find(runs_.front());
    } catch (...) {
        onFailure_(currentProblem());
        return std::nullopt;
    }
}

}  // namespace hillhop
