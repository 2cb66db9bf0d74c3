#pragma once

#include "core/hills/arcade/state.hpp"
#include "core/sim/model/explanation.hpp"

// A step of an arcade model, in words and numbers.
namespace hillhop::hills {

/// The number of collision points, and A and B.
void addPoints(std::vector<Reading>& readings, const Construction& built);

std::vector<Phase> phasesOf(const Trace& trace, const ArcadeState& result);

std::vector<Reading> narrateFrame(const Settings& settings, const PushRule& rule,
                                  const ArcadeState& state);
std::vector<Reading> narrateStepOver(const Settings& settings, const ArcadeState& before,
                                     const ArcadeState& now);
std::vector<Reading> narratePhase(const Settings& settings, const PushRule& rule,
                                  const ArcadeState& start, const Trace& trace, std::size_t phase);

}  // namespace hillhop::hills
