#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "core/analysis/fit/target.hpp"
#include "core/analysis/parallel.hpp"
#include "core/base/stop.hpp"

namespace hillhop::fitting {

/// One number that the search varies.
struct Unknown {
    Address address;
    Interval bounds;
    Interval likely;          ///< the part of `bounds` that guesses are drawn from
    double guess = 0;         ///< the initial guess
    bool isMeasured = false;  ///< `guess` was read off the target, so fresh starts keep it
};

/// A value for each unknown.
using Point = std::vector<double>;
/// The residuals: the model's position minus the target's, for each row.
using Offsets = std::vector<Vec2>;

/// The root mean square of the offsets' lengths.
double rmsOf(const Offsets& offsets);
/// The root mean square distance between two runs.
double rmsBetween(const Offsets& a, const Offsets& b);

/// Runs a scene with trial values and compares it with a target. Many threads may share it.
class Objective {
public:
    /// Keeps a reference to `target`, and counts its runs in `runs`.
    Objective(Scene scene, const Target& target, std::vector<Unknown> unknowns,
              std::atomic<RunIndex>& runs, StopToken stop);

    /// For the same target, with the values of `point` as the scene's own, and other unknowns.
    [[nodiscard]] Objective around(const Point& point, std::vector<Unknown> unknowns) const {
        return {sceneAt(point), target_, std::move(unknowns), runs_, stop_};
    }

    [[nodiscard]] const Target& target() const { return target_; }
    [[nodiscard]] const std::vector<Unknown>& unknowns() const { return unknowns_; }
    [[nodiscard]] Point clamped(Point point) const;
    /// The scene's own values, within the bounds.
    [[nodiscard]] Point given() const;
    /// The scene with the values of `point`. Integer parameters are rounded.
    [[nodiscard]] Scene sceneAt(const Point& point) const;

    /// The offsets of rows 0 to `last`. Throws an Error if the scene is not allowed or its run
    /// fails.
    [[nodiscard]] Offsets run(const Point& point, FrameIndex last) const;
    /// Like `run`, but returns nothing for a failure. Throws only Cancelled.
    [[nodiscard]] std::optional<Offsets> attempt(const Point& point, FrameIndex last) const;
    /// The RMS offset in px, or infinity if the run fails.
    [[nodiscard]] double rms(const Point& point, FrameIndex last) const;

private:
    Scene scene_;
    SharedSetup setup_;  ///< keeps the ground cached for the runs
    const Target& target_;
    std::vector<Unknown> unknowns_;
    std::atomic<RunIndex>& runs_;
    StopToken stop_;
};

}  // namespace hillhop::fitting
