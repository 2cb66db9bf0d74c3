#pragma once

#include "core/params/param.hpp"

// Parameters that mean the same in every kind of scene.
namespace hillhop {

Param frameMillisParam();
Param metreParam();
Param frictionParam();
Param restitutionParam();
Param seedParam(std::string_view key, Text help);
/// The x and y of a list of points, each with the ranges of `coordinate`, whose unit is that of y.
std::vector<Param> pointFields(const Param& coordinate);

}  // namespace hillhop
