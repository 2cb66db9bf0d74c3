#pragma once

#include "core/sim/model/scene_kind.hpp"

namespace hillhop::hills {

/// Remarks on a start that was lifted far out of the ground, and on each coefficient of the formula
/// that is left at 1.
std::vector<Remark> remarksOn(const Model& start);

SceneKind makeKind();

}  // namespace hillhop::hills
