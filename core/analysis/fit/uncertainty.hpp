#pragma once

#include "core/analysis/fit/search.hpp"

// How far the values of a fit can be trusted.
namespace hillhop::fitting {

/// Whether `offsets` are no more than noise. Noise differs from row to row, and a misfit persists.
bool isOnlyNoise(const Offsets& offsets, const Target& target);

/// The standard error of each unknown, or nothing for one that does not move the path.
std::vector<std::optional<double>> standardErrorsOf(const Objective& objective,
                                                    const Minimum& minimum);

/// One of the first `count` unknowns that makes up for a large change of unknown `index`, if any.
std::optional<std::size_t> counterpartOf(const Objective& objective, const Minimum& minimum,
                                         std::size_t index, std::size_t count);

struct Improvement {
    Address address;
    double rms = 0;
    bool leavesOnlyNoise = false;
};

/// The one of `others` that brings the path closest if it is fitted too, if it halves the distance.
std::optional<Improvement> bestAdditionOf(const Objective& objective, const Minimum& minimum,
                                          const std::vector<Unknown>& others);

}  // namespace hillhop::fitting
