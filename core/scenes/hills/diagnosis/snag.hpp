#pragma once

#include "core/scenes/hills/diagnosis/evidence.hpp"

namespace hillhop::hills {

/// The speed along the ground and what it should have been, if the latest move is the first of a
/// sudden loss that neither the ground nor gravity and friction account for.
std::optional<Finding> findSnag(const Evidence& evidence);

}  // namespace hillhop::hills
