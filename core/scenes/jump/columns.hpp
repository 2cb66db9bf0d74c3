#pragma once

#include <memory>

#include "core/model/scene_kind.hpp"
#include "core/scenes/jump/game.hpp"

namespace hillhop::jump {

const std::vector<Readout<Game>>& gameColumns();

/// The summary is of the last landing.
std::vector<Column> summaryFields();
std::unique_ptr<Tally> startTally();

}  // namespace hillhop::jump
