#pragma once

#include <span>

#include "core/script/shipped.hpp"

namespace hillhop {

/// The files of resources/export. The build generates this function.
std::span<const ShippedScript> standaloneParts();

}  // namespace hillhop
