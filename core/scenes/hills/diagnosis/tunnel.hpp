#pragma once

#include "core/scenes/hills/diagnosis/evidence.hpp"

namespace hillhop::hills {

/// The length of the latest move and the distance to the ground along it, if it took the centre
/// into the ground and out again. `clearance` is the present one.
std::optional<Finding> findTunnel(const Evidence& evidence, double clearance);

}  // namespace hillhop::hills
