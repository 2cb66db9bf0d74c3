#pragma once

#include "core/terrain/paths/path_index.hpp"

namespace hillhop {

inline constexpr std::size_t kMostCrossings = 2000;
/// A scribble of n strokes has n² pairs to look at.
inline constexpr std::size_t kMostComparisons = 20'000'000;

// These throw an InputError if the paths cross or crowd themselves too much.

/// Adds the pairs within 0.001 px of each other in which a span is from `first` up to `end`, and
/// counts the comparisons that it makes.
void addTouches(const PathIndex& index, std::size_t first, std::size_t end,
                std::vector<Touch>& touches, std::size_t& comparisons);

/// The places of those touches, other than beside a corner or a cusp, in order.
std::vector<Crossing> crossingsAt(const PathIndex& index, std::span<const Touch> touches);

}  // namespace hillhop
