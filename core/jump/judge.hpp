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

struct Box {
    std::int64_t number = 0;  ///< the start box is 0, and the first target 1
    Vec2 centre{};
    Region top;

    bool operator==(const Box&) const = default;
};

/// A jump from one box towards the next.
struct Leap {
    Box start;
    Box target;
    Direction direction{};

    /// Whether `point` is beyond the middle of the gap, measured on the ground.
    [[nodiscard]] bool isNearerTarget(Vec2 point) const {
        return length(toGround(point - bias() - target.centre)) <=
               length(toGround(point - bias() - start.centre)) + kTie;
    }
    [[nodiscard]] const Box& boxNearest(Vec2 point) const {
        return isNearerTarget(point) ? target : start;
    }
    /// The side of the plane that is judged against `box`.
    [[nodiscard]] HalfPlane territoryOf(const Box& box) const {
        const Vec2 along = gaugeOf(direction);
        return HalfPlane::through((start.centre + target.centre) / 2.0 + bias(),
                                  box.number == target.number ? -along : along);
    }
    /// From midway between the centres to midway between the facing edges.
    [[nodiscard]] Vec2 bias() const {
        const Vec2 excess = start.top.size() - target.top.size();
        return (direction == Direction::Right ? excess.x : excess.y) / 4 * axisOf(direction);
    }
    [[nodiscard]] double gap() const {
        return dot(gaugeOf(direction), target.centre - start.centre);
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
    bool inside = false;
    double d1 = 0;  ///< to the far edge's line, on screen
    double d2 = 0;  ///< to the near edge's
    bool farIsNearer = false;
    bool withinRadius = false;
    BoxEdge edge{};  ///< of the nearer line

    [[nodiscard]] double edgeDistance() const { return farIsNearer ? d1 : d2; }

    bool operator==(const Verdict&) const = default;
};

Verdict judge(const Leap& leap, double radius, Vec2 point);

}  // namespace hillhop::jump
