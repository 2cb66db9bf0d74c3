#pragma once

#include "core/model/model.hpp"
#include "core/scenes/hills/world.hpp"

namespace hillhop::hills {

/// A disc on the true curve. Every landing, take-off and change of grip is solved for.
std::unique_ptr<Model> startExact(const SharedWorld& world);

}  // namespace hillhop::hills
