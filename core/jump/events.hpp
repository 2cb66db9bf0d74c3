#pragma once

#include "core/jump/judge.hpp"
#include "core/sim/model/frame.hpp"

namespace hillhop::jump {

inline constexpr EventType kTakeoff{
    .key = "takeoff", .label = Text::phrase("Take-off"), .leavesGround = true};
/// A landing whose outcome is not known at once.
inline constexpr EventType kTouchdown{"touchdown", Text::phrase("Touchdown"), Severity::Landmark};

/// One for each Outcome.
inline constexpr auto kOutcomeEvents = [] {
    std::array<EventType, kOutcomeNames.size()> types{};
    for (std::size_t i = 0; i < types.size(); ++i) types[i] = {kOutcomeNames[i], kOutcomeLabels[i]};
    return types;
}();

}  // namespace hillhop::jump
