#pragma once

#include <string_view>
#include <vector>

#include "core/sim/model/scene_kind.hpp"

namespace hillhop {

/// Each kind of scene, with the models added so far. The kinds last as long as the program.
std::vector<const SceneKind*> sceneKinds();

/// Throws an InputError that lists the kinds if there is none with this key.
const SceneKind& sceneKindNamed(std::string_view key);

/// Offers one more model to the scenes of this kind that are made or opened from now on.
void addModel(std::string_view kindKey, ModelSpec spec);

}  // namespace hillhop
