#pragma once

#include "core/model/scene_kind.hpp"

namespace hillhop::hills {

SceneKind makeKind();

}  // namespace hillhop::hills
