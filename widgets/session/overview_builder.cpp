#include "widgets/session/overview_builder.hpp"

namespace hillhop {
namespace {

constexpr std::chrono::milliseconds kScanPatience{4};
/// How often a long scan shows what it has so far.
constexpr std::chrono::milliseconds kSnapshotInterval{120};
constexpr double kShortestView = 10;

/// The timeline's length. It grows by steps, so that it does not creep with every frame.
FrameIndex extentFor(FrameIndex furthest) {
    FrameIndex extent = 300;
    while (extent < furthest + furthest / 20) extent += extent / 300 * 100;
    return extent;
}

}  // namespace

OverviewBuilder::OverviewBuilder(const Player& player, const Lanes& lanes, Announce announce,
                                 OnFailure onFailure)
    : player_(player),
      announce_(std::move(announce)),
      onFailure_(std::move(onFailure)),
      scan_(lanes),
      background_(onFailure_) {}

double OverviewBuilder::progress() const {
    return std::min(1.0, static_cast<double>(overview().frames) / extent().to);
}

Interval OverviewBuilder::extent() const {
    if (player_.lastFrame() < kLastFrame)
        return {0, std::max(kShortestView, static_cast<double>(player_.lastFrame()))};
    return {0, static_cast<double>(extentFor(player_.furthest()))};
}

void OverviewBuilder::setSpan(std::optional<Interval> span) {
    zoomed_.reset();
    if (span && span->size() < extent().size()) {
        const double size = std::max(span->size(), kShortestView);
        const double from = std::clamp(span->from, 0.0, extent().to - size);
        zoomed_ = {from, from + size};
    }
    announce_(Change::TimeSpan);
}

void OverviewBuilder::setDivergenceDistance(double pixels) {
    divergenceDistance_ = pixels;
    announce_(Change::TimeSpan);
}

void OverviewBuilder::setLanes(const Lanes& lanes) {
    background_.cancel();
    goal_.reset();
    scan_.setLanes(lanes);
}

void OverviewBuilder::followPlayer() {
    if (!zoomed_) return;
    const auto frame = static_cast<double>(player_.frame());
    if (!zoomed_->contains(frame)) {
        setSpan(Interval{frame - 0.1 * zoomed_->size(), frame + 0.9 * zoomed_->size()});
    } else if (zoomed_->to > extent().to) {
        setSpan(zoomed_);
    }
}

void OverviewBuilder::update() {
    const OverviewGoal goal{static_cast<FrameIndex>(extent().to),
                            static_cast<FrameIndex>(span().from),
                            static_cast<FrameIndex>(std::ceil(span().to)), divergenceDistance_};
    if (std::exchange(goal_, goal) == goal) return;
    background_.cancel();
    scan_.setGoal(goal);
    try {
        const Proceed briefly = forAtMost(kScanPatience);
        while (scan_.advance(briefly)) {
        }
        if (!scan_.isDone()) scanInBackground();
    } catch (...) {
        onFailure_(currentProblem());
    }
    announce_(Change::Overview);
}

void OverviewBuilder::scanInBackground() {
    background_.start([this, given = scan_](Job& job) {
        OverviewScan scan = given;
        const auto snapshot = [&]() -> Delivery {
            return [this, scan] {
                scan_ = scan;
                announce_(Change::Overview);
            };
        };
        Throttle snapshots(kSnapshotInterval);
        while (scan.advance([&](FrameIndex /*reached*/) { return !job.isCancelled(); })) {
            if (snapshots.isDue()) job.deliver(snapshot());
        }
        return snapshot();
    });
}

}  // namespace hillhop
