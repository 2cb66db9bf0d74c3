#pragma once

#include <vector>

#include "core/ground/paths/path_index.hpp"

namespace hillhop {

/// Where open subpaths come within 0.001 px of themselves, other than beside a corner or a cusp, in
/// order. Throws an InputError if they cross or crowd themselves too much.
std::vector<Crossing> findCrossings(const PathIndex& index);

}  // namespace hillhop
