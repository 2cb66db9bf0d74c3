#pragma once

#include <span>
#include <vector>

#include "core/timeline/run.hpp"

namespace hillhop {

/// Another run, shown beside the main one: the same scene under another model, or a pinned scene.
struct Ghost {
    std::size_t model = 0;
    SharedScene pinned{};

    bool operator==(const Ghost& other) const {
        return pinned && other.pinned ? *pinned == *other.pinned
                                      : pinned == other.pinned && model == other.model;
    }
};

inline constexpr std::size_t kMostGhosts = 8;

/// The main scene, then one for each ghost. If there are ghosts, none of them wraps.
std::vector<SharedScene> lanesOf(const SharedScene& main, std::span<const Ghost> ghosts);

/// Gives each lane its scene, keeping what is still valid. Returns the first frame that may differ.
std::optional<FrameIndex> retarget(std::vector<Run>& runs, const std::vector<SharedScene>& lanes);

/// The model's name, or for a pinned ghost what sets it apart from `main`.
Text labelOf(const Ghost& ghost, const Scene& main);

/// One for each lane.
std::vector<Text> labelsOf(const Scene& main, std::span<const Ghost> ghosts);

}  // namespace hillhop
