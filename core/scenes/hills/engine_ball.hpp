#pragma once

#include "core/model/model.hpp"
#include "core/scenes/hills/world.hpp"

namespace hillhop::hills {

/// The `box2d` model: what a game engine does with the same ball and ground.
std::unique_ptr<Model> startEngineBall(const SharedWorld& world);

}  // namespace hillhop::hills
