#pragma once

#include "core/model/scene_kind.hpp"

namespace hillhop::jump {

SceneKind makeKind();

}  // namespace hillhop::jump
