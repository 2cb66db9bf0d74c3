#include "widgets/session/overview_builder.hpp"

namespace hillhop {
namespace {

constexpr std::chrono::milliseconds kScanPatience{4};
/// How often a long scan shows what it has so far.
constexpr std::chrono::milliseconds kSlice{120};
constexpr double kShortestView = 10;

/// It grows by steps, so that the timeline does not creep with every frame.
FrameIndex extentFor(FrameIndex furthest) {
    FrameIndex extent = 300;
    while (extent < furthest + furthest / 20) extent += extent / 300 * 100;
    return extent;
}

}  // namespace

OverviewBuilder::OverviewBuilder(Player& player) : player_(player), scan_(player.lanes()) {
    connect(&player, &Player::lanesChanged, this, [this] {
        background_.cancel();
        scan_.setLanes(player_.lanes());
        updateGoal();
    });
    connect(&player, &Player::momentChanged, this, &OverviewBuilder::followPlayer);
    updateGoal();
}

double OverviewBuilder::progress() const {
    return std::min(1.0, static_cast<double>(overview_.frames) / extent().to);
}

void OverviewBuilder::setView(std::optional<Interval> view) {
    if (view && view->size() < extent().size()) {
        const double size = std::max(view->size(), kShortestView);
        const double from = std::clamp(view->from, 0.0, extent().to - size);
        zoomed_ = {from, from + size};
    } else {
        zoomed_.reset();
    }
    updateGoal();
}

void OverviewBuilder::setDivergenceDistance(double pixels) {
    goal_.divergenceDistance = pixels;
    updateGoal();
}

void OverviewBuilder::followPlayer() {
    const auto frame = static_cast<double>(player_.frame());
    const bool leftView = zoomed_ && !zoomed_->contains(frame);
    if (!leftView && extentFor(player_.furthest()) == goal_.last) return;
    goal_.last = extentFor(player_.furthest());
    setView(leftView ? Interval{frame - 0.1 * zoomed_->size(), frame + 0.9 * zoomed_->size()}
                     : zoomed_);
}

void OverviewBuilder::updateGoal() {
    background_.cancel();
    goal_.last = extentFor(player_.furthest());
    if (zoomed_ && zoomed_->to > extent().to) zoomed_.reset();
    goal_.firstInView = static_cast<FrameIndex>(view().from);
    goal_.lastInView = static_cast<FrameIndex>(std::ceil(view().to));
    scan_.setGoal(goal_);
    const Proceed briefly = forAtMost(kScanPatience);
    while (scan_.advance(briefly)) {
    }
    publish();
}

void OverviewBuilder::work() {
    background_.start(
        [this](const std::stop_token& stop) {
            const Proceed slice = forAtMost(kSlice);
            while (scan_.advance([&](FrameIndex /*reached*/) { return !stop.stop_requested(); }) &&
                   slice(0)) {
            }
        },
        [this] { publish(); });
}

void OverviewBuilder::publish() {
    overview_ = scan_.overview();
    if (!scan_.isDone()) work();
    emit changed();
}

}  // namespace hillhop
