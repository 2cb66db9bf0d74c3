#pragma once

#include <span>

#include "core/sim/timeline/run.hpp"

namespace hillhop {

/// Another run, shown beside the main one. An empty field means the main run's own.
struct Ghost {
    SharedModelSpec model{};
    SharedScene pinned{};  ///< in place of the main scene
    /// The ghost's own start frame, position and velocity. Requires a `model`.
    std::optional<Placement> start{};
    std::string name{};  ///< the user's, in place of the usual label

    /// Whether the ghost plays a log of its own, over the main scene's ground.
    [[nodiscard]] bool isLog() const { return pinned && !model && pinned->model()->playsLog(); }

    /// Why the ghost cannot run beside `main`, if it cannot.
    [[nodiscard]] std::optional<Text> objection(const Scene& main) const {
        return model ? (pinned ? *pinned : main).objectionTo(*model) : std::nullopt;
    }

    bool operator==(const Ghost& other) const { return name == other.name && isSameRun(other); }
    [[nodiscard]] bool isSameRun(const Ghost& other) const {
        return model == other.model && start == other.start &&
               (pinned && other.pinned ? *pinned == *other.pinned : pinned == other.pinned);
    }
};

inline constexpr std::size_t kMostGhosts = 8;
/// In bytes.
inline constexpr std::size_t kLongestRunName = 200;

/// The runs that are shown side by side. Lane 0 is the main run, and each ghost has one after it.
using Lanes = std::vector<FrameSource>;

/// If there are ghosts, each parameter with a `whileCompared` value takes it in every lane.
/// Throws an InputError if a ghost has an objection.
Lanes lanesOf(const SharedScene& main, std::span<const Ghost> ghosts);

/// A ghost of the true path that goes on from the place and velocity of the body in `playhead`, or
/// nothing if its kind of scene has none.
std::optional<Ghost> truePathFrom(const Playhead& playhead);

/// Gives each lane a run, keeping what is still valid. Returns the first frame that may differ.
std::optional<FrameIndex> retarget(std::vector<Run>& runs, const Lanes& lanes);

/// The name of the model or the log, or for a pinned ghost what sets it apart from `main`.
Text labelOf(const Ghost& ghost, const Scene& main);
/// One label for each lane. `name` is the main run's, if it has one.
std::vector<Text> labelsOf(const Scene& main, std::span<const Ghost> ghosts,
                           const std::string& name = {});

}  // namespace hillhop
