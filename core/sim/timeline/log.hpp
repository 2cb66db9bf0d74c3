#pragma once

#include <string>

#include "core/sim/model/log_rows.hpp"
#include "core/sim/timeline/ghost.hpp"

namespace hillhop {

/// A recorded path, with a LogRow for each frame from 0.
struct Log {
    std::string name;  ///< of its file
    Rows rows;

    [[nodiscard]] LogRow at(FrameIndex frame) const {
        return LogRow::of(rows[static_cast<std::size_t>(frame)]);
    }
    [[nodiscard]] FrameIndex lastFrame() const { return static_cast<FrameIndex>(rows.size()) - 1; }
    /// The presses that its `held` column shows.
    [[nodiscard]] std::vector<Hold> holds() const;
};

/// Whether this kind of scene has a model that plays logs.
bool takesLogs(const SceneKind& kind);

/// The log that `scene` holds, whichever model it runs. It has no rows if there is none.
Log logIn(const Scene& scene);

/// Makes `log` the scene's run. The log's presses, if it has any, become the holds, and its first
/// row the ball's start, so that a model beside it does the same. Throws an InputError unless the
/// kind of scene takes logs.
void playLog(Scene& scene, const Log& log);

/// A ghost that plays `log` over the ground of whichever scene it is shown beside.
Ghost ghostOf(const Log& log, const SceneKind& kind);

/// Starts the ball here and this fast, as far as the limits of a start allow.
void startBallAt(Scene& scene, Vec2 centre, Vec2 velocity);

}  // namespace hillhop
