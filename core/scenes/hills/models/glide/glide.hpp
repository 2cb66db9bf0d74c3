#pragma once

#include "core/model/model_spec.hpp"

namespace hillhop::hills {

ModelSpec glideSpec();

}  // namespace hillhop::hills
