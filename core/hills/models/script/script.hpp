#pragma once

#include "core/sim/model/model_spec.hpp"

namespace hillhop::hills {

ModelSpec scriptSpec();

}  // namespace hillhop::hills
