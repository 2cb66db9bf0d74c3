#pragma once

#include "core/sim/model/model_spec.hpp"

namespace hillhop::hills {

/// The chord method of method.hpp, in sub-steps short enough that the ball is never lost.
ModelSpec chordSpec();

}  // namespace hillhop::hills
