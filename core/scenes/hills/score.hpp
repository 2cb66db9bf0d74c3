#pragma once

#include "core/scenes/hills/ball_model.hpp"

namespace hillhop::hills {

/// The totals of a run so far.
struct Score {
    double startX = 0;
    double lastX = 0;
    double topSpeed = -kInfinity;
    double airFrames = 0;
    double landings = 0;
    double minClearance = kInfinity;
    bool lost = false;
    bool fell = false;
    double perfect = 0;
    double chain = 0;  ///< perfect landings since the last that was not
    double longestChain = 0;
    std::optional<Event> lastPerfect{};

    /// Counts the model's present frame. `frame` has its index, and is filled with its events.
    void add(const BallModel& model, Frame& frame);
};

}  // namespace hillhop::hills
