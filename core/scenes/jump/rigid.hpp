#pragma once

#include "core/model/model.hpp"
#include "core/scenes/jump/world.hpp"

namespace hillhop::jump {

/// Box2D takes over at touchdown, and the outcome is read from what the piece then does.
std::unique_ptr<Model> startRigid(const SharedWorld& world);

}  // namespace hillhop::jump
