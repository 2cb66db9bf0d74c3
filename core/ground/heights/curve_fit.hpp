#pragma once

#include <vector>

#include "core/adapters/formula/evaluation.hpp"
#include "core/ground/heights/segment.hpp"

namespace hillhop {

/// In px. The function is sampled at this spacing, so no feature this wide can be missed.
inline constexpr double kProbeSpacing = 0.25;

/// The function as ground: kNoGround where it is not finite, and level beyond ±1e9.
/// A single point with no value, as in sin(x)/x, is bridged.
double groundAt(const Function& function, double x);

/// Segments that cover `range`, whose width and ends are multiples of a power of two. They follow
/// the function within about 1e-6 px, as far as a few thousand of them can. A jump becomes a wall,
/// and where there is no ground a gap lies between two cliffs. Neighbouring ranges join up.
std::vector<Segment> fitCurve(const Function& function, Interval range);

}  // namespace hillhop
