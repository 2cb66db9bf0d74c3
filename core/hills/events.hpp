#pragma once

#include "core/sim/model/frame.hpp"

namespace hillhop::hills {

inline constexpr EventType kLanding{"landing", Text::phrase("Landing")};
inline constexpr EventType kTakeoff{
    .key = "takeoff", .label = Text::phrase("Take-off"), .leavesGround = true};
inline constexpr EventType kFell{"fell", Text::phrase("Fell off")};
inline constexpr EventType kGoal{"goal", Text::phrase("Goal")};
inline constexpr EventType kHazard{"hazard", Text::phrase("Hazard")};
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
        "The energy changed by %1 in one frame, where gravity and the rules account for %2."),
    .unit = Unit::Energy};
/// Lost in ground so thin that the centre is inside it in no frame.
inline constexpr EventType kPassedThrough{
    "lost", Text::phrase("Passed through"), Severity::Fault,
    Text::phrase("A move of %1 took the centre right through ground that was %2 ahead. A check at "
                 "the end of each move misses thin ground.")};
inline constexpr EventType kJitter{
    "jitter", Text::phrase("Jitter"), Severity::Suspect,
    Text::phrase("The ball keeps shaking by %1 where it should rest or glide; up to %2 would pass. "
                 "Each push out of the ground may be causing the next.")};
inline constexpr EventType kSnag{
    .key = "snag",
    .label = Text::phrase("Snag"),
    .severity = Severity::Suspect,
    .account = Text::phrase("The speed fell at once to %1, where a real ball would have kept %2."),
    .unit = Unit::Speed};
inline constexpr EventType kHop{
    .key = "hop",
    .label = Text::phrase("Hop"),
    .severity = Severity::Suspect,
    .account = Text::phrase("The ball left smooth ground at %1, where a real one would at %2."),
    .unit = Unit::Speed};
inline constexpr EventType kCreep{
    .key = "creep",
    .label = Text::phrase("Creep"),
    .severity = Severity::Suspect,
    .account = Text::phrase(
        "The ball crawls downhill at a steady %1. A real one is held, at %2, or gathers speed."),
    .unit = Unit::Speed};
inline constexpr EventType kStall{
    .key = "stall",
    .label = Text::phrase("Stall"),
    .severity = Severity::Suspect,
    .account = Text::phrase(
        "The ball rests where nothing could hold it: it gathers %1, and a real one at least %2."),
    .unit = Unit::Acceleration};

}  // namespace hillhop::hills
