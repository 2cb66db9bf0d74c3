#pragma once

#include "core/sim/model/scene_kind.hpp"

namespace hillhop::hills {

/// A start that the ground has moved far, and each name in the formula that is left at 1.
std::vector<Remark> remarksOn(const Model& start);

SceneKind makeKind();

}  // namespace hillhop::hills
