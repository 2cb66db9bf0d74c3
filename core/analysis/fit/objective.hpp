#pragma once

#include <atomic>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/analysis/fit/target.hpp"
#include "core/analysis/parallel.hpp"

namespace hillhop::fitting {

/// One number that the search varies.
struct Unknown {
    Address address;
    Interval bounds;
    Interval likely;          ///< the part of `bounds` that guesses are drawn from
    double guess = 0;         ///< the first one
    bool isMeasured = false;  ///< `guess` was read off the target, so fresh starts keep it
};

/// A value for each unknown.
using Point = std::vector<double>;
/// From the target to the model, in each frame.
using Offsets = std::vector<Vec2>;

/// The root mean square of their lengths.
double rmsOf(const Offsets& offsets);
/// The root mean square distance between two runs.
double rmsBetween(const Offsets& a, const Offsets& b);

/// Runs a scene with values on trial, beside a target. Many threads may share it.
class Objective {
public:
    /// It refers to `target`, and counts its runs in `runs`.
    Objective(Scene scene, const Target& target, std::vector<Unknown> unknowns,
              std::atomic<RunIndex>& runs, std::stop_token stop);

    [[nodiscard]] const Target& target() const { return target_; }
    [[nodiscard]] const std::vector<Unknown>& unknowns() const { return unknowns_; }
    [[nodiscard]] Point clamped(Point point) const;
    /// The scene's own values, within the bounds.
    [[nodiscard]] Point given() const;
    /// Whole numbers are rounded.
    [[nodiscard]] Scene sceneAt(const Point& point) const;

    /// Frames 0 to `last`. Throws an Error if the scene is not allowed or its run fails.
    [[nodiscard]] Offsets run(const Point& point, FrameIndex last) const;
    /// The same, with nothing for a failure. It throws only Cancelled.
    [[nodiscard]] std::optional<Offsets> attempt(const Point& point, FrameIndex last) const;
    /// Infinite for a failure.
    [[nodiscard]] double rms(const Point& point, FrameIndex last) const;

private:
    Scene scene_;
    SharedSetup setup_;  ///< only held, so that the runs find its ground ready
    const Target& target_;
    std::vector<Unknown> unknowns_;
    std::atomic<RunIndex>& runs_;
    std::stop_token stop_;
};

}  // namespace hillhop::fitting
