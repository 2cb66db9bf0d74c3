#include "core/hills/models/exact/contact_laws.hpp"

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

bool ContactLaws::strike(Motion& motion, const ContactFrame& contactFrame) const {
    const double approach = std::max(0.0, -dot(motion.velocity, contactFrame.normal));
    const double bounce = material_.restitution * approach;
    const double rebound = bounce > leastRebound() ? bounce : 0;
    motion.speed = dot(motion.velocity, contactFrame.tangent());

    const double inertia = material_.inertia;
    const double slip = motion.speed - motion.rim;
    const double toStick = inertia > 0 ? slip * inertia / (1 + inertia) : slip;
    const double most = material_.friction * (approach + rebound);
    const double impulse = std::clamp(toStick, -most, most);
    motion.speed -= impulse;
    if (inertia > 0)
        motion.rim = impulse == toStick ? motion.speed : motion.rim + impulse / inertia;

    motion.velocity = motion.speed * contactFrame.tangent() + rebound * contactFrame.normal;
    return rebound > 0;
}

bool ContactLaws::land(Motion& motion, const ContactLocation& location) const {
    const ContactFrame contactFrame = track_.contactFrame(location);
    motion.location = location;
    motion.centre = contactFrame.centre;
    motion.mode = Mode::Flying;
    if (strike(motion, contactFrame)) return true;
    goOn(motion);
    return false;
}

void ContactLaws::pinch(Motion& motion, const ContactLocation& location) const {
    motion.second = location;
    for (int impacts = 0; impacts < kMostImpacts; ++impacts) {
        std::swap(motion.location, motion.second);
        const bool rebounds = strike(motion, track_.contactFrame(motion.location));
        if (length(motion.velocity) <= 4 * leastRebound()) break;
        if (dot(motion.velocity, track_.contactFrame(motion.second).normal) < 0) continue;
        motion.mode = Mode::Flying;
        if (!rebounds) goOn(motion);
        return;
    }
    wedge(motion);
}

void ContactLaws::goOn(Motion& motion) const {
    ContactFrame contactFrame = track_.contactFrame(motion.location);
    if (contactFrame.stride <= -kCupPlay * contactFrame.turn && restInCup(motion)) return;
    // Where a valley is only just too tight the track has a loop too small to be seen as a pinch.
    if (contactFrame.stride <= kLeastStride) {
        motion.location = track_.pastLoop(
            motion.location, motion.speed == 0 ? motion.way : signOf(motion.speed), motion.passage);
        contactFrame = track_.contactFrame(motion.location);
    }
    motion.velocity = motion.speed * contactFrame.tangent();
    const double support = contactFrame.support(gravity_, motion.speed);
    if (support < 0) {
        motion.mode = Mode::Flying;
        return;
    }
    motion.mode = Mode::Sliding;
    motion.slip = signOf(motion.speed - motion.rim);
    if (motion.speed == motion.rim) startFromNoSlip(motion, contactFrame);

    const double drag =
        motion.mode == Mode::Rolling ? 0 : material_.friction * motion.slip * support;
    const double acceleration = gravity_ * contactFrame.tangent().y - drag;
    motion.way = signOf(motion.speed != 0 ? motion.speed : acceleration);
    if (motion.speed == 0 && acceleration == 0 && drag == 0) motion.mode = Mode::Resting;
}

/// In a cup the centre has nowhere to go, so a slow ball would swing ever faster for ever.
bool ContactLaws::restInCup(Motion& motion) const {
    constexpr int kMostSegments = 8;
    if (std::abs(motion.speed) > 4 * leastRebound()) return false;
    ContactLocation location = motion.location;
    const double downhill = signOf(track_.contactFrame(location).tangent().y);
    // Paths are split where they are level, so the bottom of a cup is the end of a segment.
    for (int segments = 0; segments < kMostSegments; ++segments) {
        const Interval places = track_.extent(location, motion.passage);
        if (places.size() == kInfinity) break;
        const auto isBottom = [&] {
            return distance(track_.contactFrame(location).normal, kUp) < 1e-7;
        };
        if (!isBottom()) location.place = downhill > 0 ? places.to : places.from;
        const Vec2 centre = track_.contactFrame(location).centre;
        if (distance(centre, motion.centre) > 2 * kCupPlay) break;
        if (isBottom()) {
            motion.location = motion.second = location;
            motion.centre = centre;
            wedge(motion);
            return true;
        }
        location = track_.next(location, downhill, motion.passage);
    }
    return false;
}

double ContactLaws::gripNeeded(const ContactFrame& contactFrame) const {
    const double inertia = material_.inertia;
    const double downhill = gravity_ * contactFrame.tangent().y;
    return inertia > 0 ? downhill * inertia / (1 + inertia) : downhill;
}

void ContactLaws::startFromNoSlip(Motion& motion, const ContactFrame& contactFrame) const {
    const double inertia = material_.inertia;
    const double downhill = gravity_ * contactFrame.tangent().y;

    const double grip = material_.friction * contactFrame.support(gravity_, motion.speed);
    motion.slip = signOf(downhill);
    // The 1e-14 margin lets friction of exactly tan θ hold.
    if (material_.friction > 0 && std::abs(gripNeeded(contactFrame)) <= grip * (1 + 1e-14)) {
        motion.mode = inertia > 0 ? Mode::Rolling : Mode::Resting;
    }
}

void ContactLaws::skid(Motion& motion) const {
    goOn(motion);
    if (motion.mode == Mode::Rolling) motion.mode = Mode::Sliding;
}

std::vector<Touch> ContactLaws::touches(const Motion& motion) const {
    const ContactFrame contactFrame = track_.contactFrame(motion.location);
    if (motion.mode == Mode::Wedged) {
        const ContactFrame second = track_.contactFrame(motion.second);
        const Vec2 supports = wedgeSupports(motion);
        const Vec2 frictions = wedgeDrag(motion) * supports;
        return {{contactFrame.point, contactFrame.normal, supports.x, frictions.x},
                {second.point, second.normal, supports.y, frictions.y}};
    }
    const double support = contactFrame.support(gravity_, motion.speed);
    const double against = motion.mode == Mode::Sliding ? material_.friction * motion.slip * support
                                                        : gripNeeded(contactFrame);
    return {{contactFrame.point, contactFrame.normal, support, -against}};
}

double ContactLaws::wedgeDrag(const Motion& motion) const {
    return motion.rim == 0 ? 0 : material_.friction * signOf(motion.rim);
}

Vec2 ContactLaws::wedgeSupports(const Motion& motion) const {
    const double drag = wedgeDrag(motion);
    const auto forceAt = [&](const ContactLocation& location) {
        const ContactFrame contactFrame = track_.contactFrame(location);
        return contactFrame.normal + drag * contactFrame.tangent();
    };
    const Vec2 first = forceAt(motion.location);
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
    if (supports.x < 0) std::swap(motion.location, motion.second);
    goOn(motion);
}

}  // namespace hillhop::hills
