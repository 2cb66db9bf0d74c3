#pragma once

#include "core/model/frame.hpp"

namespace hillhop::hills {

inline constexpr EventType kLanding{"landing", Text::phrase("Landing")};
inline constexpr EventType kTakeoff{
    .key = "takeoff", .label = Text::phrase("Take-off"), .leavesGround = true};
inline constexpr EventType kFell{"fell", Text::phrase("Fell off")};
inline constexpr EventType kSunk{
    "sunk", Text::phrase("Sunk"), Severity::Fault,
    Text::phrase("The rim is %1 inside the ground; more than r/10 = %2 counts as sunk.")};
inline constexpr EventType kLost{
    "lost", Text::phrase("Lost"), Severity::Fault,
    Text::phrase("The centre is %1 underground: a move of %2 took it through the surface, "
                 "and only the end of a move is checked.")};
inline constexpr EventType kJolt{
    "jolt", Text::phrase("Jolt"), Severity::Suspect,
    Text::phrase("The ball moved %1 in one frame, where its speed accounts for %2.")};
inline constexpr EventType kSurge{
    .key = "surge",
    .label = Text::phrase("Surge"),
    .severity = Severity::Suspect,
    .account = Text::phrase(
        "The energy rose by %1 in one frame, where gravity and the rules account for %2."),
    .unit = Unit::Energy};

}  // namespace hillhop::hills
