#pragma once

#include <memory>
#include <vector>

#include "core/hills/ball_model.hpp"
#include "core/sim/model/scene_kind.hpp"

namespace hillhop::hills {

/// How far a ball has got along x. A flight that can never land counts only until the ground is out
/// of reach, and never beyond the end of the ground. Nothing counts after a hazard.
class Distance {
public:
    explicit Distance(double start = 0) : start_(start), reached_(start) {}

    void add(const BallModel& model, const Ball& ball) {
        if (model.finish().hazard) {
            reached_ = model.finish().hazardX;
            hasEnded_ = true;
            return;
        }
        const World& world = model.world();
        const double x = ball.centre.x + ball.wrapped;
        const bool hadEnded = hasEnded_;
        hasEnded_ = ball.contacts == 0 &&
                    world.ground->isOutOfReach(ball.centre, ball.velocity, world.ball.radius);
        if (!hasEnded_) {
            reached_ = x;
        } else if (!hadEnded) {
            reached_ = world.ground->lastGroundBetween(start_, x);
        }
    }

    [[nodiscard]] double value() const { return reached_ - start_; }
    /// The x up to which the distance is counted.
    [[nodiscard]] double reached() const { return reached_; }
    /// Whether the ball has met a hazard, or is on a flight that can never land.
    [[nodiscard]] bool hasEnded() const { return hasEnded_; }

private:
    double start_;
    double reached_;
    bool hasEnded_ = false;
};

/// The totals of a run so far that a player cares for.
struct Score {
    Distance distance{};
    double topSpeed = -kInfinity;
    double airFrames = 0;
    double landings = 0;
    double perfect = 0;
    double chain = 0;  ///< perfect landings since the last that was not
    double longestChain = 0;
    std::optional<Event> lastPerfect{};

    /// Adds the model's present frame. Only `frame.index` is read; the rest of `frame` is scratch
    /// space.
    void add(const BallModel& model, const Ball& ball, Frame& frame);
};

std::vector<Column> summaryFields();
std::unique_ptr<Tally> startTally();

}  // namespace hillhop::hills
