#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/sim/timeline/run.hpp"

namespace hillhop {

/// A whole frame or one of its phases. A whole frame comes after its own phases.
struct RunPoint {
    FrameIndex frame = 0;
    std::optional<std::size_t> phase{};

    [[nodiscard]] bool isBefore(const RunPoint& other) const;
    bool operator==(const RunPoint&) const = default;
};

/// Where one or more notes first show.
struct Stop {
    RunPoint at;
    bool pauses = false;  ///< set if any of those notes pauses

    bool operator==(const Stop&) const = default;
};

/// A note's phase is looked for in this many frames from the note's first frame, and only for notes
/// that start by kPhaseSearchLimit, so that finding the stops stays quick.
inline constexpr FrameIndex kPhaseSearchFrames = 600;
inline constexpr FrameIndex kPhaseSearchLimit = 20'000;

/// The stops of the run's notes, in order. A note whose phase does not come has none.
std::vector<Stop> stopsOf(Run& run);

/// The nearest stop after `point`, or with a `direction` of −1 before it.
std::optional<Stop> stopNextTo(std::span<const Stop> stops, const RunPoint& point, int direction);

/// The key of one of the present frame's phases. It is empty for the whole frame.
std::string_view phaseKeyOf(const Playhead& playhead, std::optional<std::size_t> phase);

}  // namespace hillhop
