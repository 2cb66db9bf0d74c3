#include "core/hills/models/chord/stopping.hpp"

#include <utility>

#include "core/hills/diagnosis/faults.hpp"

namespace hillhop::hills {
namespace {

// A ball has stalled if it gains under kStallProgress px in kStallFrames frames of contact, and
// either reverses kStallReversals times or covers under kStallShare of the distance that h
// predicts.
constexpr double kStallProgress = 2;
constexpr int kStallFrames = 32;
constexpr int kStallReversals = 4;
constexpr double kStallShare = 0.1;

bool dithers(Odometer& odometer, double moved, bool touched) {
    if (moved * std::exchange(odometer.lastMove, moved) < 0) ++odometer.reversals;
    if (odometer.reversals == 0) return false;
    odometer.net += moved;
    if (!touched) return false;
    const bool due = odometer.reversals >= kStallReversals;
    const bool stalled = due && std::abs(odometer.net) < kStallProgress;
    if (due || ++odometer.contactFrames == kStallFrames) odometer = {.lastMove = moved};
    return stalled;
}

bool marksTime(ArcadeState& state, double moved) {
    Headway& headway = state.headway;
    headway.net += moved;
    if (std::abs(headway.net) >= kStallProgress) {
        headway = {};
        return false;
    }
    headway.promised += std::abs(state.heading.x);
    if (!state.touched || ++headway.contactFrames < kStallFrames) return false;
    const Headway made = std::exchange(headway, {});
    return state.speed == 0 || std::abs(made.net) < kStallShare * made.promised;
}

}  // namespace

bool hasStalled(ArcadeState& state, double moved, const GroundQuery& ground) {
    if (dithers(state.odometer, moved, state.touched)) return true;
    if (!marksTime(state, moved)) return false;
    // A ball that has run out of speed on level ground is at rest, not stalled.
    return state.speed > 0 || moved != 0 || !ground.isLevelUnder(state.centre);
}

namespace {

// All in px.
constexpr double kTouchingGap = 1e-5;
constexpr double kShortestStride = 1e-4;
constexpr double kLeastDrop = 1e-9;

constexpr int kMostSeatingPasses = 4;
/// The most halvings of the stride in one frame. The slide goes on in the next.
constexpr int kMostHalvings = 200;

class Slide {
public:
    Slide(const World& world, GroundQuery& ground, ArcadeState& state)
        : world_(world), ground_(ground), state_(state), radius_(world.ball.radius) {}

    void run() {
        const Vec2 start = state_.centre;
        const std::optional<GroundContact> first = contact();
        const bool isSunk = first && first->distance < radius_ - 2 * kTouchingGap;
        if (isSunk) {
            surface();
        } else {
            accelerate(first);
            if (state_.fall > 0) descend();
        }
        if (state_.isAtRest) state_.fall = 0;
        if (const std::optional<GroundContact> last = contact()) {
            state_.touched = true;
            state_.largest = Construction::atPoint(isSunk ? start : state_.centre, last->at);
            state_.largest.push = state_.centre - state_.largest.centre;
        }
    }

private:
    [[nodiscard]] std::optional<GroundContact> contact() const {
        // A ball at rest can be short of the ground by the stride that failed.
        const double gap = state_.isAtRest ? 3 * kShortestStride : kTouchingGap;
        const std::optional<GroundContact> point = ground_.nearest(state_.centre, radius_ + gap);
        // An underside holds nothing up.
        return point && point->facesDown() && point->distance >= radius_ - 2 * kTouchingGap
                   ? std::nullopt
                   : point;
    }

    /// `centre` moved along the normal of ground within `reach`, until the rim just touches. Empty
    /// if opposite walls keep pushing it into each other.
    [[nodiscard]] std::optional<Vec2> seated(Vec2 centre, double reach) const {
        for (int pass = 0; pass < kMostSeatingPasses; ++pass) {
            const std::optional<GroundContact> point = ground_.nearest(centre, reach);
            if (!point || (point->facesDown() && point->distance >= radius_)) return centre;
            centre = point->at + point->normal * radius_;
            reach = radius_ - kTouchingGap;
        }
        return std::nullopt;
    }

    /// Takes a ball that the samples left slightly sunk onto the curve, unless it is wedged.
    void surface() {
        std::optional<Vec2> onCurve = seated(state_.centre, radius_);
        // Lift only on a height field: on paths, a lift could pass through an overhang.
        if (!onCurve)
            onCurve =
                world_.ground->isHeightField() ? ground_.lifted(state_.centre) : state_.centre;
        const double push = distance(*onCurve, state_.centre);
        state_.isAtRest = push == 0 || push > joltingMove(0, radius_);
        if (!state_.isAtRest) state_.centre = *onCurve;
    }

    void accelerate(const std::optional<GroundContact>& point) {
        const double gravity = world_.gravity.when(state_.held);
        const double sine = point ? std::abs(point->normal.x) : 1;
        // The limit bounds a frame's work on an endless slope.
        state_.fall = std::min(state_.fall + gravity * sine, std::max(world_.speed.to, gravity));
        state_.isAtRest = sine == 0;
    }

    /// A stride is halved until it leads lower. Where none does, the ground holds the ball.
    void descend() {
        double remaining = std::max(state_.fall, 4 * kShortestStride);
        double stride = radius_ / 2;
        for (int halvings = 0; remaining >= kShortestStride && halvings < kMostHalvings;) {
            stride = std::min({stride, remaining, radius_ / 2});
            if (const std::optional<Vec2> lower = lowerBy(stride)) {
                state_.centre = *lower;
                ground_.follow(state_.centre);
                remaining -= stride;
                stride *= 2;
            } else if (stride < 2 * kShortestStride) {
                state_.isAtRest = remaining >= 2 * kShortestStride;
                return;
            } else {
                stride /= 2;
                ++halvings;
            }
        }
    }

    [[nodiscard]] std::optional<Vec2> lowerBy(double stride) const {
        const Vec2 from = state_.centre;
        const std::optional<GroundContact> point = contact();
        if (point && point->normal.x == 0) return std::nullopt;
        const Vec2 way =
            point ? quarterTurn(point->normal) * std::copysign(1.0, point->normal.x) : -kUp;
        // In contact, the longer reach keeps the ball on ground that curves away.
        const std::optional<Vec2> to = seated(from + way * stride, radius_ + (point ? stride : 0));
        const bool leadsLower = to && to->y > from.y + kLeastDrop &&
                                distance(from, *to) <= 1.001 * stride + 2 * kTouchingGap;
        return leadsLower ? to : std::nullopt;
    }

    const World& world_;
    GroundQuery& ground_;
    ArcadeState& state_;
    double radius_;
};

}  // namespace

void slideToRest(const World& world, GroundQuery& ground, ArcadeState& state) {
    if (state.isAtRest) {
        state.touched = true;
    } else {
        Slide(world, ground, state).run();
    }
}

}  // namespace hillhop::hills
