#pragma once

#include "core/scenes/hills/ball_model.hpp"

namespace hillhop::hills {

const std::vector<Readout<BallReport>>& ballColumns();

}  // namespace hillhop::hills
