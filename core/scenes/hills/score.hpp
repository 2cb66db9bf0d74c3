#pragma once

#include "core/scenes/hills/ball_model.hpp"

namespace hillhop::hills {

/// The totals of a run so far that a player cares for.
struct Score {
    double startX = 0;
    double lastX = 0;
    double topSpeed = -kInfinity;
    double airFrames = 0;
    double landings = 0;
    double perfect = 0;
    double chain = 0;  ///< perfect landings since the last that was not
    double longestChain = 0;
    std::optional<Event> lastPerfect{};

    /// Counts the model's present frame, whose index `frame` has. The rest of it is scratch space.
    void add(const BallModel& model, const Glance& glance, Frame& frame) {
        lastX = glance.centre.x + glance.wrapped;
        if (frame.index == 0) startX = lastX;
        topSpeed = std::max(topSpeed, glance.speed);
        if (frame.index > 0 && !glance.touches) ++airFrames;
        if (glance.mayHaveLanded) addLandings(model, frame);
    }

private:
    void addLandings(const BallModel& model, Frame& frame);
};

}  // namespace hillhop::hills
