#pragma once

#include "core/hills/diagnosis/evidence.hpp"

namespace hillhop::hills {

// A log has no spin, and its velocities may be only differences of positions, which a bounce blurs.
// So its moves are compared with the moves before them.

/// The most speed that the moves before the latest account for.
double recordedPace(const Evidence& evidence);

/// The energy that the latest move gained and what it may gain, if it begins a surge.
/// `speedBefore` is what the log gives for the start of that move.
std::optional<Finding> findRecordedSurge(const Evidence& evidence, double speedBefore);

/// Whether the ball was over `depth` in the ground in any of the last few frames, so that noise
/// does not report one fault many times.
bool wasRecentlySunk(const Evidence& evidence, double depth);

/// The length of the latest move and the distance to the ground along it, if it took the centre
/// into the ground and out again. `clearance` is the present one.
std::optional<Finding> findTunnel(const Evidence& evidence, double clearance);

/// The speed along the ground and what it should have been, if the latest move is the first of a
/// sudden loss that neither the ground nor gravity and friction account for.
std::optional<Finding> findSnag(const Evidence& evidence);

/// How far the ball shakes and how far it may, in the frame when it has shaken on the ground for
/// longer than a real ball could. `clearance` is the present one.
std::optional<Finding> findJitter(const Evidence& evidence, double clearance);

}  // namespace hillhop::hills
