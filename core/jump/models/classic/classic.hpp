#pragma once

#include "core/sim/model/model_spec.hpp"

namespace hillhop::jump {

/// The original game: two distances choose one of nine outcomes, and each has a scripted fall.
ModelSpec classicSpec();

}  // namespace hillhop::jump
