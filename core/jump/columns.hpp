#pragma once

#include <memory>

#include "core/jump/game.hpp"
#include "core/sim/model/scene_kind.hpp"

namespace hillhop::jump {

const std::vector<Readout<Game>>& gameColumns();

/// The summary is of the last landing.
std::vector<Column> summaryFields();
std::unique_ptr<Tally> startTally();

}  // namespace hillhop::jump
