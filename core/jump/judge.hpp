#pragma once

#include <string_view>

#include "core/base/text.hpp"
#include "core/jump/region.hpp"

namespace hillhop::jump {

/// How a jump ends. After the first two, each edge has its topple and then its drop.
enum class Outcome : std::size_t {
    Landed,
    Stay,
    Right,
    RightDrop,
    Bottom,
    BottomDrop,
    Left,
    LeftDrop,
    Top,
    TopDrop
};

inline constexpr std::array<std::string_view, 10> kOutcomeNames{
    "drop",        "stay", "right",     "right-drop", "bottom",
    "bottom-drop", "left", "left-drop", "top",        "top-drop"};

inline std::string_view nameOf(Outcome outcome) {
    return kOutcomeNames.at(static_cast<std::size_t>(outcome));
}

inline constexpr std::array<Phrase, kOutcomeNames.size()> kOutcomeLabels{
    Text::phrase("Landed"),
    Text::phrase("Stayed on its box"),
    Text::phrase("Toppled, right edge"),
    Text::phrase("Missed, right edge"),
    Text::phrase("Toppled, bottom edge"),
    Text::phrase("Missed, bottom edge"),
    Text::phrase("Toppled, left edge"),
    Text::phrase("Missed, left edge"),
    Text::phrase("Toppled, top edge"),
    Text::phrase("Missed, top edge")};

inline Text labelOf(Outcome outcome) {
    return kOutcomeLabels.at(static_cast<std::size_t>(outcome));
}

inline bool stands(Outcome outcome) {
    return outcome == Outcome::Landed || outcome == Outcome::Stay;
}

inline Outcome missAt(BoxEdge edge, bool topples) {
    return Outcome{2 * static_cast<std::size_t>(edge) + (topples ? 2 : 3)};
}

/// A jump from one box towards the next.
struct Leap {
    Vec2 start{};  ///< the centres of the boxes
    Vec2 target{};
    Direction direction{};

    /// Whether the target's centre is the nearer to `point`, measured on the ground.
    [[nodiscard]] bool isNearerTarget(Vec2 point) const {
        return length(toGround(point - target)) <= length(toGround(point - start)) + kTie;
    }
    [[nodiscard]] Vec2 boxNearest(Vec2 point) const {
        return isNearerTarget(point) ? target : start;
    }
    /// The side of the plane that is judged against `box`.
    [[nodiscard]] HalfPlane territoryOf(Vec2 box) const {
        const Vec2 along = gaugeOf(direction);
        return HalfPlane::through((start + target) / 2.0, box == target ? -along : along);
    }
    [[nodiscard]] Outcome standingAt(Vec2 point) const {
        return isNearerTarget(point) ? Outcome::Landed : Outcome::Stay;
    }

    [[nodiscard]] BoxEdge farEdge() const {
        return direction == Direction::Right ? BoxEdge::Right : BoxEdge::Top;
    }
    [[nodiscard]] BoxEdge nearEdge() const {
        return direction == Direction::Right ? BoxEdge::Left : BoxEdge::Bottom;
    }

    bool operator==(const Leap&) const = default;
};

/// The original game's decision, with the values that led to it.
struct Verdict {
    Outcome outcome{};
    Vec2 box{};
    bool inside = false;
    double d1 = 0;  ///< to the far line, on screen
    double d2 = 0;  ///< to the near line
    bool farIsNearer = false;
    bool withinRadius = false;
    BoxEdge edge{};  ///< of the nearer line

    [[nodiscard]] double edgeDistance() const { return farIsNearer ? d1 : d2; }

    bool operator==(const Verdict&) const = default;
};

Verdict judge(const Region& region, double radius, const Leap& leap, Vec2 point);

}  // namespace hillhop::jump
