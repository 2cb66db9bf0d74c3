#pragma once

#include "core/sim/model/model_spec.hpp"

namespace hillhop::hills {

ModelSpec glideSpec();

}  // namespace hillhop::hills
