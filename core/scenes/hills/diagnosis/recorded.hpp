#pragma once

#include "core/scenes/hills/diagnosis/evidence.hpp"

namespace hillhop::hills {

// A log has no spin, and its velocities may be only differences of positions, which a bounce blurs.
// So its moves are compared with the moves before them.

/// The most speed that the moves before the latest account for.
double recordedPace(const Evidence& evidence);

/// The energy that the latest move gained and what it may gain, if it begins a surge.
/// `speedBefore` is what the log gives for the start of that move.
std::optional<Finding> findRecordedSurge(const Evidence& evidence, double speedBefore);

/// Whether the ball was over `depth` in the ground in any of the last few frames, so that noise
/// does not make many faults of one.
bool wasRecentlySunk(const Evidence& evidence, double depth);

}  // namespace hillhop::hills
