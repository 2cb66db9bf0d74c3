#include "core/scenes/hills/score.hpp"

#include "core/scenes/hills/events.hpp"

namespace hillhop::hills {

void Score::addLandings(const BallModel& model, Frame& frame) {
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
