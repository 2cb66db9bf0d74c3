#pragma once

#include "core/analysis/check/advice.hpp"
#include "core/io/logs/log_scene.hpp"

namespace hillhop {

/// A statement about a run, with what to do about it.
struct Conclusion {
    Text statement;
    Text advice{};
};

/// Of one cause, as in "93 % of the lost energy went to a speed cap".
Conclusion conclusionOn(const hills::Losses& losses, hills::Cause cause, const Scene& scene);
/// What the log could not show, and so the losses do not say.
std::vector<Text> caveatsOf(const LogFindings& findings);
/// What happened in a fault, in a sentence.
Text accountOf(const Event& fault);

/// How a run fares towards the scene's goal.
struct GoalProgress {
    std::optional<double> time{};    ///< in frames, if it arrives
    std::optional<double> hazard{};  ///< if it meets one first
    double nearest = kInfinity;      ///< in px
    FrameIndex nearestAt = 0;
};

/// Nothing if the scene has no goal.
std::optional<GoalProgress> progressOf(const SharedScene& scene, FrameIndex last);
Text accountOf(const GoalProgress& goal);

}  // namespace hillhop
