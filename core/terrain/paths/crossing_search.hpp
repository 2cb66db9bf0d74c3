#pragma once

#include "core/terrain/paths/path_index.hpp"

namespace hillhop {

inline constexpr std::size_t kMostCrossings = 2000;

/// Where each open subpath comes within 0.001 px of itself, other than beside a corner or a cusp.
/// Throws an InputError if that is too often.
std::vector<Crossing> findCrossings(const PathIndex& index);

}  // namespace hillhop
