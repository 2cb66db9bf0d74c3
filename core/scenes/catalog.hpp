#pragma once

#include <span>

#include "core/model/scene_kind.hpp"

namespace hillhop {

std::span<const SceneKind* const> sceneKinds();

/// Throws an InputError that lists the kinds if there is none with this key.
const SceneKind& sceneKindNamed(std::string_view key);

}  // namespace hillhop
