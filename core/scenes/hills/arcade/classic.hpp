#pragma once

#include "core/model/model.hpp"
#include "core/scenes/hills/world.hpp"

namespace hillhop::hills {

/// The original demo. Its flaws are kept on purpose: it is what `chord` is compared with.
std::unique_ptr<Model> startClassic(const SharedWorld& world);

}  // namespace hillhop::hills
