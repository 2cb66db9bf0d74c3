#include "widgets/session/loss_builder.hpp"

#include "core/analysis/report.hpp"

namespace hillhop {

LossBuilder::LossBuilder(Announce announce)
    : announce_(std::move(announce)),
      // The run itself reports why it cannot go on.
      background_([this](const Text& /*problem*/) {
          losses_.reset();
          goal_.reset();
          announce_(Change::Losses);
      }) {}

void LossBuilder::setWanted(bool wanted) {
    if (std::exchange(isWanted_, wanted) == wanted) return;
    marked_.reset();
    announce_(Change::Losses);
}

void LossBuilder::update(const SharedScene& scene, FrameIndex last, const LogFindings* findings) {
    constexpr FrameIndex kMostFramesOfModel = 200'000;
    last = scene->model()->playsLog() ? scene->lastFrame() : std::min(last, kMostFramesOfModel);
    // A job that is under way ends first, or a log that grows would never be done.
    if (!isWanted_ || isBusy() || (scene == scene_ && last == last_)) return;
    scene_ = scene;
    last_ = last;
    background_.start([this, scene, last, scan = scan_,
                       ball = findings != nullptr ? findings->forLosses(scene)
                                                  : scene](Job& job) mutable -> Delivery {
        std::optional<hills::Losses> losses;
        if (takesLogs(scene->kind())) losses = scan.lossesOf(ball, last, job.stopToken());
        std::optional<std::vector<Event>> faults;
        if (scene->model()->playsLog() && scene->log().rowsPerFrame != 1)
            forEachFault(scene, last,
                         [&list = faults.emplace()](const Event& fault) { list.push_back(fault); });
        return [this, scan, losses, faults, goal = progressOf(scene, last)] {
            scan_ = scan;
            losses_ = losses;
            if (marked_ && (!losses || losses->shareOf(*marked_) == 0)) marked_.reset();
            goal_ = goal;
            finerFaults_ = faults;
            announce_(Change::Losses);
        };
    });
}

void LossBuilder::mark(std::optional<hills::Cause> cause) {
    marked_ = cause;
    announce_(Change::Losses);
}

std::span<const FrameRange> LossBuilder::markedFrames() const {
    return marked_ && losses_ ? std::span<const FrameRange>(losses_->frames[*marked_])
                              : std::span<const FrameRange>();
}

}  // namespace hillhop
