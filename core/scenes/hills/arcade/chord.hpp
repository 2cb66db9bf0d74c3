#pragma once

#include "core/model/model.hpp"
#include "core/scenes/hills/world.hpp"

namespace hillhop::hills {

/// The AB / D / CD method, in sub-steps short enough that the ball is never lost.
std::unique_ptr<Model> startChord(const SharedWorld& world);

}  // namespace hillhop::hills
