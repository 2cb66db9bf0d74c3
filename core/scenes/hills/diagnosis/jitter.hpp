#pragma once

#include "core/scenes/hills/diagnosis/evidence.hpp"

namespace hillhop::hills {

/// How far the ball shakes and how far it may, in the frame when it has shaken on the ground for
/// longer than a real ball could. `clearance` is the present one.
std::optional<Finding> findJitter(const Evidence& evidence, double clearance);

}  // namespace hillhop::hills
