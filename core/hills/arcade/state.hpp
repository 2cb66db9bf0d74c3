#pragma once

#include <vector>

#include "core/hills/arcade/rules.hpp"
#include "core/hills/ball.hpp"
#include "core/hills/method.hpp"
#include "core/hills/settings.hpp"
#include "core/sim/model/frame.hpp"

// What the models that collide with samples share: their state, their speed rule and the record of
// a step.
namespace hillhop::hills {

/// The geometry of one push out of the ground.
struct Construction {
    Vec2 centre{};  ///< O, before the push
    Vec2 found{};   ///< the centre when the points were found; it may move on before the push
    Vec2 a{};
    Vec2 b{};
    Vec2 anchor{};  ///< the point pushed from: the midpoint D, or the nearest point N
    Vec2 push{};
    int points = 0;

    /// The construction before its push. The ball is at `centre`, and was at `found` when `run` was
    /// detected.
    static Construction of(const method::CollisionPoints& run, Vec2 centre, Vec2 found) {
        return {.centre = centre,
                .found = found,
                .a = run.a,
                .b = run.b,
                .anchor = method::midpoint(run.a, run.b),
                .points = run.count};
    }
    /// For a single point of the true curve, which is A, B and D at once.
    static Construction atPoint(Vec2 centre, Vec2 point) {
        return of({point, point, 1}, centre, centre);
    }

    [[nodiscard]] Vec2 midpoint() const { return method::midpoint(a, b); }

    bool operator==(const Construction&) const = default;
};

enum class Progress {
    Free,
    Blocked,  ///< the ball has hit a wall, and only falls until it meets other ground
    AtWall,   ///< stopped by a wall
    Stalled,  ///< stopped by ground that it cannot climb out of
};

/// Detects a ball that oscillates along x with no net progress. Counts from the first reversal.
struct Odometer {
    double net = 0;
    double lastMove = 0;
    int reversals = 0;
    int contactFrames = 0;

    bool operator==(const Odometer&) const = default;
};

/// Detects a ball that gains far less ground than its heading predicts. Distances are px along x.
struct Headway {
    double net = 0;
    double promised = 0;  ///< the distance that the heading h predicts
    int contactFrames = 0;

    bool operator==(const Headway&) const = default;
};

/// Detects a ball that keeps reversing in one place.
struct Shake {
    Vec2 place{};  ///< the centre at the first reversal
    Vec2 lastMove{};
    int reversals = 0;
    int calmFrames = 0;  ///< frames since the last reversal

    bool operator==(const Shake&) const = default;
};

/// A flight of fewer frames is a hop, with no take-off and no landing.
inline constexpr FrameIndex kShortestFlight = kTakeoffDelay + 1;

struct ArcadeState {
    FrameIndex frame = 0;
    Vec2 centre{};
    Vec2 heading{};  ///< h
    double fall = 0;
    double speed = 0;  ///< v
    double angle = 0;
    bool held = false;

    bool touched = false;      ///< in the step to this frame
    Construction largest{};    ///< the largest push of the last step that touched
    FrameIndex airFrames = 0;  ///< consecutive frames in the air
    Vec2 liftOff{};            ///< the centre in the first frame in the air

    double wrapped = 0;  ///< how far wrapping has moved the ball back, in px

    Vec2 direction{};  ///< h at unit length, kept even when the speed is 0
    Progress progress = Progress::Free;
    bool isAtRest = false;  ///< the ball has stopped where the ground holds it
    Odometer odometer{};
    Headway headway{};
    Shake shake{};
    Arrival arrival{};  ///< at the last landing, if the model judges that
    /// 1 with the ground on the ball's right, as when it runs rightwards on a floor, or else −1.
    double travel = 1;
    Passage passage{};

    /// Only a free ball moves by h.
    [[nodiscard]] Vec2 velocity() const {
        return progress == Progress::Free ? Vec2(heading.x, heading.y + fall) : Vec2(0, fall);
    }
    [[nodiscard]] bool hasStopped() const {
        return progress == Progress::AtWall || progress == Progress::Stalled;
    }

    /// Moves the centre by the push, and notes the contact.
    void correct(const Construction& built) {
        centre += built.push;
        if (!touched || lengthSquared(built.push) > lengthSquared(largest.push)) largest = built;
        touched = true;
    }
    bool operator==(const ArcadeState&) const = default;
};

/// In the order in which a construction is built up.
enum class PhaseKind {
    Move,
    Detect,
    Curve,  ///< like Detect, on the true curve
    Chord,
    Correct,
    TakeBack,  ///< the sub-step's pushes are taken back
    Wedge,     ///< the whole sub-step is taken back
    Slide,
    Rest,
};

/// How the chord phase classified the ground.
enum class SlopeKind {
    Downhill,
    Uphill,
    Level,
    AlreadyJudged,
    OnePoint,
    Wall,
    Landing,
    Corner,
    Leaving,
    Riding
};

/// One phase of a step, as recorded for a viewer.
struct TracedPhase {
    PhaseKind kind{};
    int subStep = 0;
    int pass = 0;       ///< above 0 when detecting and correcting again
    ArcadeState state;  ///< after the phase
    Construction construction{};
    SlopeKind slopeKind{};
    double slope = 0;
};

using Trace = std::vector<TracedPhase>;

/// Where a model pushes the ball out from, with a sentence that says so.
struct PushRule {
    bool isFromMidpoint = true;
    Phrase sentence;
};

inline constexpr PushRule kMidpointRule{
    true, Text::phrase("The ball is pushed out by C→D, until the midpoint D of AB is on its rim.")};

inline double speedDownhill(const Settings& settings, const ArcadeRules& rules,
                            const ArcadeState& state) {
    const double gain = rules.gain * rules.boost(state.held);
    return std::min(state.speed + gain, settings.speed.to);
}

/// 1 when the ball moves as steeply as the ground rises or falls, and less the more they differ.
inline double likeness(double travelSlope, double groundSlope) {
    return 1 - std::abs(std::abs(travelSlope) - std::abs(groundSlope));
}

inline double speedUphill(const Settings& settings, const ArcadeRules& rules,
                          const ArcadeState& state, double likeness) {
    const double boost = rules.boost(state.held);
    const double loss = state.speed * likeness * boost * state.fall * rules.loss;
    return std::max(state.speed - loss, settings.speed.from);
}

}  // namespace hillhop::hills
