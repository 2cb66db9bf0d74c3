#pragma once

#include <cstdint>

#include "core/base/recording/noise.hpp"

// What the positions of a body show by themselves, with no ground and no model.
namespace hillhop {

/// A view of a body's centre in each of some frames.
struct Positions {
    std::function<Vec2(std::int64_t frame)> at;
    std::int64_t first = 0;
    std::int64_t last = 0;
    Noise noise{};

    /// The move that led to `frame`.
    [[nodiscard]] Vec2 move(std::int64_t frame) const { return at(frame) - at(frame - 1); }
    /// The mean acceleration from `lag` frames before to as many after. In flight it is gravity,
    /// whichever integrator made the path.
    [[nodiscard]] Vec2 acceleration(std::int64_t frame, std::int64_t lag = 1) const {
        return (at(frame + lag) - 2.0 * at(frame) + at(frame - lag)) /
               square(static_cast<double>(lag));
    }

    /// Whether the velocity changes at once within a frame of this one, and most here.
    [[nodiscard]] bool hasKinkAt(std::int64_t frame) const;
};

/// Motion at a steady acceleration, as in flight or briefly on smooth ground.
struct Arc {
    /// With fewer rows, a bounce among them could pass for a steady acceleration.
    static constexpr std::int64_t kFewestRows = 5;

    Vec2 place{};  ///< at time 0
    Vec2 velocity{};
    Vec2 acceleration{};
    /// The standard error of `velocity` along each axis. It is large if the rows are on no one arc.
    double error = 0;
    bool isClean = false;  ///< only noise is left, above all in the rows nearest to time 0

    /// The least-squares arc through the frames `from` to `to`, with time 0 at frame `zero`.
    static Arc through(const Positions& path, std::int64_t from, std::int64_t to,
                       std::int64_t zero);

    [[nodiscard]] Vec2 at(double time) const {
        return place + time * (velocity + time / 2 * acceleration);
    }
    [[nodiscard]] Vec2 velocityAt(double time) const { return velocity + time * acceleration; }
};

/// Where the arcs before and after a bounce meet, which is where the body touched.
Vec2 meetingOf(const Arc& in, const Arc& out);

}  // namespace hillhop
