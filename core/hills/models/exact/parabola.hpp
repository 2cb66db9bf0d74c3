#pragma once
#include "core/hills/models/exact/motion.hpp"
#include "core/hills/models/exact/track.hpp"

namespace hillhop::hills {

/// A disc in flight.
class Parabola {
public:
    Parabola(const Track& track, const Motion& start, double gravity)
        : track_(track),
          start_(start.centre),
          velocity_(start.velocity),
          passage_(start.passage),
          gravity_(gravity) {}

    [[nodiscard]] Vec2 velocityAt(double time) const {
        return velocity_ + Vec2(0, gravity_ * time);
    }
    [[nodiscard]] Vec2 centre(double time) const { return start_ + velocityAt(time / 2) * time; }
    /// How much of `time` the disc is surely clear of the ground for: a cheap lower bound.
    [[nodiscard]] double clearTime(double time) const;
    /// When the disc first touches the ground, if that is within `time`. The flight is known to be
    /// clear up to `clear`.
    [[nodiscard]] std::optional<double> firstTouch(double time, double clear) const;

    // What a TouchSearch asks of a path.
    [[nodiscard]] static bool isBrief(double from, double to) { return to - from < 1.0 / 1024; }
    [[nodiscard]] double sag(double from, double to) const;
    [[nodiscard]] double apart(double time, double reach) const;

private:
    const Track& track_;
    Vec2 start_;
    Vec2 velocity_;
    Passage passage_;
    double gravity_;
};

}  // namespace hillhop::hills
