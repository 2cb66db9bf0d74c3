#pragma once

#include <vector>

#include "core/hills/models/exact/contact.hpp"

namespace hillhop::hills {

enum class Mode {
    Flying,
    Sliding,
    Rolling,
    Carried,  ///< by a belt, with neither slip nor spin
    Resting,
    Wedged,
};

/// How a wedged ball's spin changes.
struct WedgedSpin {
    double rate = 0;    ///< how fast `rim` nears the target
    double target = 0;  ///< where the forces change
    double power = 0;   ///< of the belts

    bool operator==(const WedgedSpin&) const = default;
};

/// The disc at an instant.
struct Motion {
    Mode mode = Mode::Flying;
    Vec2 centre{};
    Vec2 velocity{};
    double rim = 0;  ///< spin times radius, clockwise: `speed` less the belt's when it rolls
    double angle = 0;

    ContactLocation location{};  ///< in flight, the last contact
    ContactLocation second{};    ///< the other contact, when wedged
    double speed = 0;            ///< along the tangent
    double slip = 0;  ///< 1 or -1 for the way that the rim slides over the ground, if that matters
    double way = 1;   ///< 1 or -1 for the way that the ball moves, or is about to
    double turn = 0;  ///< 1 or -1 for the way that it spins, or 0 while rolling resistance locks it
    WedgedSpin wedged{};
    double work = 0;    ///< what bumpers and belts have put in so far
    Passage passage{};  ///< in contact, as of the start of the arc

    bool operator==(const Motion&) const = default;
};

enum class RegimeChangeKind { Landing, Knock, Takeoff };

/// A change of regime within a step, as recorded for a viewer.
struct RegimeChange {
    RegimeChangeKind kind{};
    double time = 0;  ///< within the frame, 0 to 1
    Motion after;
    double approach = 0;  ///< the speed into the ground before an impact
    Vec2 incoming{};      ///< the velocity before a landing
};

using RegimeChanges = std::vector<RegimeChange>;

}  // namespace hillhop::hills
