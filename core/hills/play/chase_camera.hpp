#pragma once

#include "core/hills/ball.hpp"
#include "core/hills/world.hpp"

namespace hillhop::hills {

/// A camera that frames the ball, the ground under it and one second of the way ahead. It uses only
/// the past, since a press changes the future, and it eases towards a view that is roomier than it
/// must be.
class ChaseCamera {
public:
    /// Cuts to the ball.
    void cutTo(const World& world, const Ball& ball);
    /// Moves on by one frame.
    void follow(const World& world, const Ball& ball);

    /// The view, which is always 16:9.
    [[nodiscard]] Rect bounds() const;

private:
    /// A value on a critically damped spring.
    struct Eased {
        double value = 0;
        double rate = 0;

        /// One frame towards a goal that moves at `goalRate`. It takes about `frames` to get there.
        void approach(double goal, double goalRate, double frames);
    };

    /// The least width at which all that must be seen is in view.
    [[nodiscard]] double neededWidth(const World& world, const Ball& ball) const;

    Eased x_;      ///< where the ball would be, if it moved smoothly
    Eased floor_;  ///< the y of the lowest ground around the ball
    Eased width_;
    /// Where `x_` is across the view, from 0 to 1. Most of the view is ahead of the ball.
    Eased place_;
    double shownWidth_ = 0;
};

}  // namespace hillhop::hills
