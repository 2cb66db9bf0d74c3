#pragma once

#include "core/sim/model/log_rows.hpp"
#include "core/sim/timeline/ghost.hpp"

namespace hillhop {

/// The presses that a log's `held` column shows.
std::vector<Hold> holdsOf(const Log& log);

/// Whether this kind of scene has a model that plays logs.
bool takesLogs(const SceneKind& kind);

/// Makes `log` the scene's run. The log's presses, if it has any, become the holds, and its first
/// row the ball's start, so that a model beside it does the same. Throws an InputError unless the
/// kind of scene takes logs.
void playLog(Scene& scene, const Log& log);

/// A ghost that plays `log` over the ground of whichever scene it is shown beside.
Ghost ghostOf(const Log& log, const SceneKind& kind);

/// Starts the ball here and this fast, as far as the limits of a start allow.
void startBallAt(Scene& scene, Vec2 centre, Vec2 velocity);

}  // namespace hillhop
