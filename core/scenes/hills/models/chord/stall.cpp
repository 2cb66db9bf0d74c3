#include "core/scenes/hills/models/chord/stall.hpp"

#include <utility>

namespace hillhop::hills {
namespace {

// A ball has stalled if it gets less than this many px further in this many frames of contact, and
// either turns back this often or covers under this share of what h promises.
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

bool hasStalled(ArcadeState& state, double moved, const Curve& curve, double radius) {
    if (dithers(state.odometer, moved, state.touched)) return true;
    if (!marksTime(state, moved)) return false;
    // A ball that has run out of speed on level ground is already where it belongs.
    return state.speed > 0 || moved != 0 ||
           !curve.isLevelUnder(state.centre, radius, state.passage);
}

}  // namespace hillhop::hills
