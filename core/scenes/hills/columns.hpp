#pragma once

#include <memory>

#include "core/model/scene_kind.hpp"
#include "core/scenes/hills/ball_model.hpp"

namespace hillhop::hills {

const std::vector<Readout<BallReport>>& ballColumns();

std::vector<Column> summaryFields();
std::unique_ptr<Tally> startTally();

}  // namespace hillhop::hills
