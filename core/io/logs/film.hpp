#pragma once

#include <optional>

#include "core/base/recording/arc.hpp"

// A film shows a ball, but neither which way is up nor where the ground is.
namespace hillhop {

/// Whether the ball mostly accelerates towards lower y, or does not show which way it falls.
bool fallsTowardsLowerY(const Positions& path);

/// The y of the centre in the lowest bounce, if the ball bounces and never falls below that.
std::optional<double> lowestBounceOf(Positions path);

}  // namespace hillhop
