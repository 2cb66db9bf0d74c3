#pragma once

#include "core/params/param.hpp"

// Parameters that mean the same in every kind of scene.
namespace hillhop {

Param modelParam(std::vector<Option> models);
Param frameMillisParam();
Param frictionParam();
Param restitutionParam();

}  // namespace hillhop
