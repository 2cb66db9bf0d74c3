#pragma once

#include "core/sim/model/model_spec.hpp"

namespace hillhop::hills {

ModelSpec logSpec();

}  // namespace hillhop::hills
