#pragma once

#include "core/sim/model/scene_kind.hpp"

namespace hillhop::hills {

/// Points out a buried start, a coefficient that was left alone, and values that do nothing.
std::vector<Remark> remarksOn(const Model& start, const ModelSpec& spec);

}  // namespace hillhop::hills
