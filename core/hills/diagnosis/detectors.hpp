#pragma once

#include "core/hills/diagnosis/evidence.hpp"

namespace hillhop::hills {

/// The length of the latest move and the distance to the ground along it, if it took the centre
/// into the ground and out again. `clearance` is the present one.
std::optional<Finding> findTunnel(const Evidence& evidence, double clearance);

/// How far the ball shakes and how far it may, in the frame when it has shaken on the ground for
/// longer than a real ball could. `clearance` is the present one.
std::optional<Finding> findJitter(const Evidence& evidence, double clearance);

}  // namespace hillhop::hills
