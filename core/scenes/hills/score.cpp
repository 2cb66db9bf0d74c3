#include "core/scenes/hills/score.hpp"

#include "core/scenes/hills/events.hpp"

namespace hillhop::hills {

void Score::add(const BallModel& model, Frame& frame) {
    frame.pose = model.pose();
    frame.events.clear();
    const BallReport report = model.observe(frame);
    lastX = frame.pose.unwrapped().x;
    if (frame.index == 0) startX = lastX;
    topSpeed = std::max(topSpeed, report.ball.speed);
    minClearance = std::min(minClearance, report.clearance);
    if (frame.index > 0 && report.ball.contacts == 0) ++airFrames;
    for (const Event& event : frame.events) {
        if (event.type == &kLost) lost = true;
        if (event.type == &kFell) fell = true;
        if (event.type != &kLanding) continue;
        ++landings;
        if (model.arrivalAt(event).isPerfect(model.world().grace)) {
            ++perfect;
            longestChain = std::max(longestChain, ++chain);
            lastPerfect = event;
        } else {
            chain = 0;
        }
    }
}

}  // namespace hillhop::hills
