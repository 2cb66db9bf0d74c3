#include "core/scenes/hills/score.hpp"

#include "core/scenes/hills/events.hpp"

namespace hillhop::hills {

void Score::add(const BallModel& model, const Ball& ball, Frame& frame) {
    if (frame.index == 0) distance = Distance(ball.centre.x + ball.wrapped);
    distance.add(model.world(), ball);
    topSpeed = std::max(topSpeed, ball.speed);
    if (frame.index > 0 && ball.contacts == 0) ++airFrames;

    frame.pose = model.pose();
    frame.events.clear();
    model.addEvents(frame);
    for (const Event& event : frame.events) {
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
