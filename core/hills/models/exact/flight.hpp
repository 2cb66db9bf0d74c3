#pragma once

#include "core/base/series.hpp"
#include "core/hills/models/exact/motion.hpp"
#include "core/hills/models/exact/track.hpp"

namespace hillhop::hills {

/// A stretch of flight through air, as Taylor series in time.
class AirArc {
public:
    void build(const Air& air, double gravity, const Motion& start);

    [[nodiscard]] const Air& air() const { return air_; }
    [[nodiscard]] double duration() const { return duration_; }
    [[nodiscard]] Vec2 centre(double time) const;
    [[nodiscard]] Vec2 velocityAt(double time) const;

private:
    Air air_;
    Vec2 start_{};
    Series x_{};  ///< from the start
    Series y_{};
    Series vx_{};
    Series vy_{};
    double duration_ = 0;
};

/// A disc in flight, from where it is now.
class Flight {
public:
    /// With no `arc` it is a parabola. With one, the disc is `elapsed` frames into that.
    Flight(const Track& track, const Motion& start, double gravity, const AirArc* arc = nullptr,
           double elapsed = 0)
        : track_(track),
          start_(start.centre),
          velocity_(start.velocity),
          passage_(start.passage),
          gravity_(gravity),
          arc_(arc),
          elapsed_(elapsed) {}

    [[nodiscard]] Vec2 velocityAt(double time) const {
        return arc_ != nullptr ? arc_->velocityAt(elapsed_ + time)
                               : velocity_ + Vec2(0, gravity_ * time);
    }
    [[nodiscard]] Vec2 centre(double time) const {
        return arc_ != nullptr ? arc_->centre(elapsed_ + time)
                               : start_ + velocityAt(time / 2) * time;
    }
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
    /// The square of the highest speed between two times. It is at one of them, in air too.
    [[nodiscard]] double fastestSquared(double from, double to) const {
        return std::max(lengthSquared(velocityAt(from)), lengthSquared(velocityAt(to)));
    }

    const Track& track_;
    Vec2 start_;
    Vec2 velocity_;
    Passage passage_;
    double gravity_;
    const AirArc* arc_;
    double elapsed_;
};

}  // namespace hillhop::hills
