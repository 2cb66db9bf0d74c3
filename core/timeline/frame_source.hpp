#pragma once

#include "core/timeline/scene.hpp"

namespace hillhop {

/// What a run plays: a scene, and the model that moves it. That may be any model, even one that the
/// scene does not list and that only replays frames from elsewhere.
struct FrameSource {
    FrameSource(SharedScene played) : scene(std::move(played)), model(scene->model()) {}
    FrameSource(SharedScene played, SharedModelSpec mover)
        : scene(std::move(played)), model(std::move(mover)) {}

    /// The frames that it has. Before and after them, its body stands still.
    [[nodiscard]] FrameRange frames() const { return {first, scene->lastFrameWith(*model)}; }

    SharedScene scene;
    SharedModelSpec model;
    FrameIndex first = 0;  ///< the frame at which the model starts
    /// Whether the kind's Spectator follows it, which costs some steps' time in each frame.
    bool isWatched = false;
};

}  // namespace hillhop
