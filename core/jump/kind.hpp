#pragma once

#include "core/sim/model/scene_kind.hpp"

namespace hillhop::jump {

SceneKind makeKind();

}  // namespace hillhop::jump
