#include "core/scenes/hills/models/exact/contact_laws.hpp"

namespace hillhop::hills {
namespace {

/// A ball that still rattles between two walls after this many impacts at one instant is stuck.
constexpr int kMostImpacts = 64;

/// In px. A hollow whose radius is this close to the ball's own is a cup that fits it.
constexpr double kCupPlay = 1e-5;

double signOf(double value) {
    return value < 0 ? -1 : 1;
}

}  // namespace

bool ContactLaws::strike(Motion& motion, const Footing& footing) const {
    const double approach = std::max(0.0, -dot(motion.velocity, footing.normal));
    const double bounce = material_.restitution * approach;
    const double rebound = bounce > leastRebound() ? bounce : 0;
    motion.speed = dot(motion.velocity, footing.tangent());

    const double inertia = material_.inertia;
    const double slip = motion.speed - motion.rim;
    const double toStick = inertia > 0 ? slip * inertia / (1 + inertia) : slip;
    const double most = material_.friction * (approach + rebound);
    const double impulse = std::clamp(toStick, -most, most);
    motion.speed -= impulse;
    if (inertia > 0)
        motion.rim = impulse == toStick ? motion.speed : motion.rim + impulse / inertia;

    motion.velocity = motion.speed * footing.tangent() + rebound * footing.normal;
    return rebound > 0;
}

bool ContactLaws::land(Motion& motion, const Seat& seat) const {
    const Footing footing = track_.footing(seat);
    motion.seat = seat;
    motion.centre = footing.centre;
    motion.mode = Mode::Flying;
    if (strike(motion, footing)) return true;
    goOn(motion);
    return false;
}

void ContactLaws::pinch(Motion& motion, const Seat& seat) const {
    motion.second = seat;
    for (int impacts = 0; impacts < kMostImpacts; ++impacts) {
        std::swap(motion.seat, motion.second);
        const bool rebounds = strike(motion, track_.footing(motion.seat));
        if (length(motion.velocity) <= 4 * leastRebound()) break;
        if (dot(motion.velocity, track_.footing(motion.second).normal) < 0) continue;
        motion.mode = Mode::Flying;
        if (!rebounds) goOn(motion);
        return;
    }
    wedge(motion);
}

void ContactLaws::goOn(Motion& motion) const {
    Footing footing = track_.footing(motion.seat);
    if (footing.stride <= -kCupPlay * footing.turn && restInCup(motion)) return;
    // Where a valley is only just too tight the track has a loop too small to be seen as a pinch.
    if (footing.stride <= kLeastStride) {
        motion.seat = track_.pastLoop(
            motion.seat, motion.speed == 0 ? motion.way : signOf(motion.speed), motion.passage);
        footing = track_.footing(motion.seat);
    }
    motion.velocity = motion.speed * footing.tangent();
    const double support = footing.support(gravity_, motion.speed);
    if (support < 0) {
        motion.mode = Mode::Flying;
        return;
    }
    motion.mode = Mode::Sliding;
    motion.slip = signOf(motion.speed - motion.rim);
    if (motion.speed == motion.rim) startFromNoSlip(motion, footing);

    const double drag =
        motion.mode == Mode::Rolling ? 0 : material_.friction * motion.slip * support;
    const double acceleration = gravity_ * footing.tangent().y - drag;
    motion.way = signOf(motion.speed != 0 ? motion.speed : acceleration);
    if (motion.speed == 0 && acceleration == 0 && drag == 0) motion.mode = Mode::Resting;
}

/// In a cup the centre has nowhere to go, so a slow ball would swing ever faster for ever.
bool ContactLaws::restInCup(Motion& motion) const {
    constexpr int kMostSegments = 8;
    if (std::abs(motion.speed) > 4 * leastRebound()) return false;
    Seat seat = motion.seat;
    const double downhill = signOf(track_.footing(seat).tangent().y);
    // Paths are split where they are level, so the bottom of a cup is the end of a segment.
    for (int segments = 0; segments < kMostSegments; ++segments) {
        const Interval places = track_.extent(seat, motion.passage);
        if (places.size() == kInfinity) break;
        const auto isBottom = [&] { return distance(track_.footing(seat).normal, kUp) < 1e-7; };
        if (!isBottom()) seat.place = downhill > 0 ? places.to : places.from;
        const Vec2 centre = track_.footing(seat).centre;
        if (distance(centre, motion.centre) > 2 * kCupPlay) break;
        if (isBottom()) {
            motion.seat = motion.second = seat;
            motion.centre = centre;
            wedge(motion);
            return true;
        }
        seat = track_.next(seat, downhill, motion.passage);
    }
    return false;
}

double ContactLaws::gripNeeded(const Footing& footing) const {
    const double inertia = material_.inertia;
    const double downhill = gravity_ * footing.tangent().y;
    return inertia > 0 ? downhill * inertia / (1 + inertia) : downhill;
}

void ContactLaws::startFromNoSlip(Motion& motion, const Footing& footing) const {
    const double inertia = material_.inertia;
    const double downhill = gravity_ * footing.tangent().y;

    const double grip = material_.friction * footing.support(gravity_, motion.speed);
    motion.slip = signOf(downhill);
    // The hair lets friction of exactly tan θ hold.
    if (material_.friction > 0 && std::abs(gripNeeded(footing)) <= grip * (1 + 1e-14)) {
        motion.mode = inertia > 0 ? Mode::Rolling : Mode::Resting;
    }
}

void ContactLaws::skid(Motion& motion) const {
    goOn(motion);
    if (motion.mode == Mode::Rolling) motion.mode = Mode::Sliding;
}

std::vector<Touch> ContactLaws::touches(const Motion& motion) const {
    const Footing footing = track_.footing(motion.seat);
    if (motion.mode == Mode::Wedged) {
        const Footing second = track_.footing(motion.second);
        const Vec2 supports = wedgeSupports(motion);
        const Vec2 frictions = wedgeDrag(motion) * supports;
        return {{footing.point, footing.normal, supports.x, frictions.x},
                {second.point, second.normal, supports.y, frictions.y}};
    }
    const double support = footing.support(gravity_, motion.speed);
    const double against = motion.mode == Mode::Sliding ? material_.friction * motion.slip * support
                                                        : gripNeeded(footing);
    return {{footing.point, footing.normal, support, -against}};
}

double ContactLaws::wedgeDrag(const Motion& motion) const {
    return motion.rim == 0 ? 0 : material_.friction * signOf(motion.rim);
}

Vec2 ContactLaws::wedgeSupports(const Motion& motion) const {
    const double drag = wedgeDrag(motion);
    const auto forceAt = [&](const Seat& seat) {
        const Footing footing = track_.footing(seat);
        return footing.normal + drag * footing.tangent();
    };
    const Vec2 first = forceAt(motion.seat);
    const Vec2 second = forceAt(motion.second);
    const Vec2 weight = gravity_ * kUp;
    const double spread = cross(first, second);
    return spread == 0 ? Vec2(gravity_ / 2)
                       : Vec2(cross(weight, second), cross(first, weight)) / spread;
}

void ContactLaws::wedge(Motion& motion) const {
    motion.velocity = {};
    motion.speed = 0;
    // With much friction a spinning ball climbs a wall and rolls back, ever less, without end.
    if (material_.friction > 0 && std::abs(motion.rim) <= 4 * leastRebound()) motion.rim = 0;
    const Vec2 supports = wedgeSupports(motion);
    if (supports.x >= 0 && supports.y >= 0) {
        motion.mode = Mode::Wedged;
        motion.braking = motion.rim == 0
                             ? 0
                             : material_.friction * (supports.x + supports.y) / material_.inertia;
        return;
    }
    // One wall would have to pull, so the ball leaves along the other.
    if (supports.x < 0) std::swap(motion.seat, motion.second);
    goOn(motion);
}

}  // namespace hillhop::hills
