#pragma once

#include <optional>

#include "core/jump/piece_model.hpp"
#include "core/sim/model/game_rules.hpp"

// How hard the jumps of a course are. Landings are played on a `spare` model, whose piece must be
// standing.
namespace hillhop::jump {

/// How many jumps of a course are measured and shown.
inline constexpr std::int64_t kJumpsAhead = 30;

/// The hold, in frames, that comes closest to the target's centre.
FrameIndex holdToCentre(const PieceModel& model);

/// The shortest and the longest hold that land the piece on the next box. `spare` is restored.
std::optional<FrameRange> releaseWindow(PieceModel& spare);
/// The length of a window, out to the instants between frames at which a release stops landing.
double millisOf(PieceModel& spare, FrameRange window);
/// Whether there is such a window. It is much quicker than finding its ends.
bool isInReach(PieceModel& spare);

/// The hold that is furthest from both ends of the window.
inline FrameIndex middleHoldOf(FrameRange window) {
    return (window.from + window.to) / 2;
}

/// The jumps ahead, each from the centre of the box before, for a player whose release has a
/// standard deviation of `errorMillis`. `spare` is left beyond them.
std::vector<JumpOdds> oddsOfJumps(PieceModel& spare, double errorMillis);

Text whyImpossible(std::int64_t number, double gap, const Values& values);

}  // namespace hillhop::jump
