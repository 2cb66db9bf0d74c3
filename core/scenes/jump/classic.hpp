#pragma once

#include "core/model/model.hpp"
#include "core/scenes/jump/world.hpp"

namespace hillhop::jump {

/// The original game: two distances choose one of nine outcomes, and each has a scripted fall.
std::unique_ptr<Model> startClassic(const SharedWorld& world);

}  // namespace hillhop::jump
