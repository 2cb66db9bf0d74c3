#pragma once

#include "core/sim/model/model_spec.hpp"

namespace hillhop::jump {

/// Box2D takes over at touchdown, and the outcome is read from what the piece then does.
ModelSpec rigidSpec();

}  // namespace hillhop::jump
