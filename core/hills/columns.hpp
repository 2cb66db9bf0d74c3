#pragma once

#include "core/hills/ball_model.hpp"

namespace hillhop::hills {

const std::vector<Readout<BallReport>>& ballColumns();

}  // namespace hillhop::hills
