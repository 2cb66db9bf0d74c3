#pragma once

#include <optional>

#include "core/jump/piece_model.hpp"
#include "core/sim/model/game_rules.hpp"

namespace hillhop::jump {

/// The shortest and the longest hold, in frames, that land the piece on the next box. It plays the
/// landings on `spare`, whose piece must be standing, and restores `spare` afterwards.
std::optional<FrameRange> releaseWindow(PieceModel& spare);

/// The hold that is furthest from both ends of the window.
inline FrameIndex middleOf(FrameRange window) {
    return (window.from + window.to) / 2;
}

/// The game of jump: to land on box after box. A pilot that aims does not try again after a miss.
GameRules gameRules();

}  // namespace hillhop::jump
