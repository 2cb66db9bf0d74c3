#pragma once

#include "core/sim/model/model_spec.hpp"

namespace hillhop::hills {

/// The `box2d` model: what a game engine does with the same ball and ground.
ModelSpec box2dSpec();

}  // namespace hillhop::hills
