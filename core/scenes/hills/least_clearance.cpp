#include "core/scenes/hills/least_clearance.hpp"

namespace hillhop::hills {

void LeastClearance::addWaiting(const std::shared_ptr<const World>& world, Vec2 centre,
                                Interval bounds) {
    constexpr std::size_t kMostWaiting = 256;
    if (world != world_ || waiting_.size() == kMostWaiting) {
        settle();
        world_ = world;
        waiting_.reserve(kMostWaiting);
    }
    // A ball at rest would be measured again and again.
    if (!waiting_.empty() && waiting_.back().centre == centre) return;
    most_ = std::min(most_, bounds.to);
    waiting_.push_back({bounds.from, centre});
}

double LeastClearance::settle() {
    std::erase_if(waiting_, [this](const Waiting& frame) { return frame.least > most_; });
    std::ranges::sort(waiting_, {}, &Waiting::least);
    for (const Waiting& frame : waiting_) {
        if (frame.least <= most_) addMeasured(world_->clearance(frame.centre));
    }
    waiting_.clear();
    return measured_;
}

}  // namespace hillhop::hills
