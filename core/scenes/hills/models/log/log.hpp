#pragma once

#include "core/model/model_spec.hpp"

namespace hillhop::hills {

ModelSpec logSpec();

}  // namespace hillhop::hills
