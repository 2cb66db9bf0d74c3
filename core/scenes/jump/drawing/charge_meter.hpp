#pragma once

#include "core/model/picture.hpp"
#include "core/scenes/jump/game.hpp"

namespace hillhop::jump {

/// A bar beside the piece that fills as it charges, with the holds that land marked on it.
void drawChargeMeter(Picture& picture, const World& world, const Game& game,
                     std::optional<FrameRange> window);

}  // namespace hillhop::jump
