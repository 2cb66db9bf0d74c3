#pragma once

#include <optional>

#include "core/jump/course.hpp"
#include "core/sim/model/frame.hpp"

// The game around the landing: charging, flying, scoring and trying again.
namespace hillhop::jump {

enum class Activity { Ready, Charging, Flying, Falling, Over };

inline constexpr std::array kActivityLabels{Text::phrase("ready"), Text::phrase("charging"),
                                            Text::phrase("flying"), Text::phrase("falling"),
                                            Text::phrase("over")};

/// Where the piece is, and how it leans.
struct Stance {
    Vec2 foot{};        ///< the foot's centre, projected onto the plane of the box tops
    double height = 0;  ///< of the foot above the box tops, in px
    double tilt = 0;    ///< in radians, towards `lateral`
    /// The screen vectors of one ground px along the direction of the lean, and across it.
    Vec2 lateral{1, 0};
    Vec2 across{0, 0.55};

    /// The tilt on screen. It is rounded, so that 55° does not come back as 55.00000000000001.
    [[nodiscard]] double degreesClockwise() const {
        return std::round(1e9 * degrees(lateral.x < 0 ? -tilt : tilt)) / 1e9;
    }

    bool operator==(const Stance&) const = default;
};

/// A jump, from take-off until the next one is charged.
struct Flight {
    Leap leap{};
    Vec2 from{};
    Vec2 to{};
    FrameIndex takeoff = 0;
    double charge = 0;  ///< 0 to 1
    bool scripted = false;
    std::optional<FrameIndex> touchdown{};
    std::optional<Outcome> outcome{};
    FrameIndex decided = 0;  ///< the frame of the outcome
    double edgeDistance = 0;

    bool operator==(const Flight&) const = default;
};

struct Game {
    explicit Game(const World& world);

    /// Takes a step in any activity but falling, which is the model's. Returns true at touchdown.
    bool play(const World& world, bool down);
    void decide(Outcome outcome, double edgeDistance);
    /// Ends a landing: the piece stands at `stance.foot` and scores, or the game is over.
    void finish(const World& world);
    /// Puts the piece back at the centre of its box, with no score.
    void tryAgain(const World& world);
    /// After an edit, which applies to a jump that is under way.
    void resizeBoxes(const World& world);

    [[nodiscard]] bool isAtTouchdown() const { return flight && flight->touchdown == frame; }
    /// Where the standing piece comes down, if the button is held for this many frames.
    [[nodiscard]] Vec2 landingAfter(const World& world, double hold) const;
    /// The charge so far, from 0 to 1.
    [[nodiscard]] double charge(const World& world) const {
        return std::min(1.0, heldFrames * world.jump.rate / world.jump.max);
    }

    FrameIndex frame = 0;
    bool held = false;
    Activity activity = Activity::Ready;
    Stance stance;
    Course course;
    std::optional<Flight> flight;
    double heldFrames = 0;
    bool awaitsRelease = false;  ///< the press that asked for another try does not charge
    std::int64_t score = 0;
    int attempt = 0;
    std::optional<FrameIndex> lastScored;
    Vec2 formerStart{};  ///< the box before the one that the piece is on

    bool operator==(const Game&) const = default;

private:
    void takeOff(const World& world);
    bool fly(const World& world);
};

/// The height above the tops, `share` of the way through a flight.
inline double arcHeight(const World& world, double share) {
    return 4 * world.jump.height * share * (1 - share);
}

}  // namespace hillhop::jump
