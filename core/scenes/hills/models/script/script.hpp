#pragma once

#include "core/model/model_spec.hpp"

namespace hillhop::hills {

ModelSpec scriptSpec();

}  // namespace hillhop::hills
