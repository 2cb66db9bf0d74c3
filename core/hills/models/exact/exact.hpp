#pragma once

#include "core/sim/model/model_spec.hpp"

namespace hillhop::hills {

/// A disc on the true curve. Every landing, take-off and change of grip is solved for.
ModelSpec exactSpec();

}  // namespace hillhop::hills
