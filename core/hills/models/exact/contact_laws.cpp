#include "core/hills/models/exact/contact_laws.hpp"

namespace hillhop::hills {
namespace {

/// A ball that still rattles between two walls after this many impacts at one instant is stuck.
constexpr int kMostImpacts = 64;

/// In px. A hollow whose radius is this close to the ball's own is a cup that fits it.
constexpr double kCupPlay = 1e-5;

/// What friction and rolling resistance do to a ball in an impact.
struct Scuff {
    double impulse = 0;  ///< against the tangent
    double speed = 0;
    double rim = 0;
};

/// `push` is the impulse along the normal.
Scuff scuffOf(const Material& material, double inertia, double speed, double rim, double push) {
    const double most = material.friction * push;
    for (const double turn : {1, -1}) {
        if (inertia == 0) break;
        const double braked = rim - turn * material.rolling * push / inertia;
        const double toStick = (speed - material.belt - braked) * inertia / (1 + inertia);
        const double impulse = std::clamp(toStick, -most, most);
        const double after = speed - impulse;
        const double spun = impulse == toStick ? after - material.belt : braked + impulse / inertia;
        if (turn * spun >= 0) return {impulse, after, spun};
    }
    // The ball does not turn.
    const double toStick = speed - material.belt;
    const double impulse = std::clamp(toStick, -most, most);
    return {impulse, impulse == toStick ? material.belt : speed - impulse, 0};
}

}  // namespace

bool ContactLaws::strike(Motion& motion, const ContactLocation& location) const {
    const ContactFrame contactFrame = track_.contactFrame(location);
    const Material& material = materialAt(location);
    const double approach = std::max(0.0, -dot(motion.velocity, contactFrame.normal));
    const double along = dot(motion.velocity, contactFrame.tangent());
    const double bounce = bounces_ ? material.rebound(approach, along) : 0;
    const double rebound = std::min(bounce, approach) > leastRebound() ? bounce : 0;

    const Scuff scuff = scuffOf(material, physics_.inertia, along, motion.rim, approach + rebound);
    motion.speed = scuff.speed;
    motion.rim = scuff.rim;
    motion.work +=
        std::max(0.0, square(rebound) - square(approach)) / 2 - material.belt * scuff.impulse;
    motion.velocity = motion.speed * contactFrame.tangent() + rebound * contactFrame.normal;
    return rebound > 0;
}

bool ContactLaws::land(Motion& motion, const ContactLocation& location) const {
    motion.location = location;
    motion.centre = track_.contactFrame(location).centre;
    motion.mode = Mode::Flying;
    if (strike(motion, location)) return true;
    goOn(motion);
    return false;
}

void ContactLaws::pinch(Motion& motion, const ContactLocation& location) const {
    motion.second = location;
    for (int impacts = 0; impacts < kMostImpacts; ++impacts) {
        std::swap(motion.location, motion.second);
        const bool rebounds = strike(motion, motion.location);
        if (length(motion.velocity) <= 4 * leastRebound()) break;
        if (dot(motion.velocity, track_.contactFrame(motion.second).normal) < 0) continue;
        motion.mode = Mode::Flying;
        if (!rebounds) goOn(motion);
        return;
    }
    wedge(motion);
}

void ContactLaws::goOn(Motion& motion, Mode firmest) const {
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
    const Material& material = materialAt(motion.location);
    const double force = forceAlong(contactFrame, motion.speed);
    const double slip = motion.speed - material.belt - motion.rim;
    motion.mode = Mode::Sliding;
    motion.slip = signOf(slip);
    if (slip == 0) startFromNoSlip(motion, force, support, firmest);
    if (motion.mode == Mode::Sliding) {
        const double byFriction = material.friction > material.rolling ? motion.slip : 0;
        motion.turn = motion.rim != 0 ? signOf(motion.rim) : byFriction;
    }

    const double drag = support * (motion.mode == Mode::Sliding ? material.friction * motion.slip
                                                                : material.rolling * motion.turn);
    motion.way = signOf(motion.speed != 0 ? motion.speed : force - drag);
    const bool isSteady = force == 0 && drag == 0 && (motion.rim == 0 || material.rolling == 0);
    if (motion.speed == 0 && (isSteady || motion.mode == Mode::Carried))
        motion.mode = Mode::Resting;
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

double ContactLaws::forceAlong(const ContactFrame& contactFrame, double speed) const {
    return gravity_ * contactFrame.tangent().y - physics_.air.rateAt(speed) * speed;
}

double ContactLaws::gripNeeded(const Motion& motion, double force, double support) const {
    const double resistance = materialAt(motion.location).rolling * motion.turn * support;
    return (force * physics_.inertia + resistance) / (1 + physics_.inertia);
}

void ContactLaws::startFromNoSlip(Motion& motion, double force, double support,
                                  Mode firmest) const {
    const Material& material = materialAt(motion.location);
    // The 1e-14 margin lets friction of exactly tan θ hold.
    const auto holds = [&](double grip, double needed) {
        return grip > 0 && std::abs(needed) <= grip * support * (1 + 1e-14);
    };
    if (firmest == Mode::Carried && motion.rim == 0 &&
        holds(holdingGrip(material, physics_.inertia), force)) {
        motion.mode = Mode::Carried;
        motion.turn = 0;
        return;
    }
    motion.turn = signOf(motion.rim != 0 ? motion.rim : force);
    const double needed = physics_.inertia > 0 ? gripNeeded(motion, force, support) : force;
    motion.slip = signOf(needed);
    if (firmest != Mode::Sliding && physics_.inertia > 0 && holds(material.friction, needed))
        motion.mode = Mode::Rolling;
}

void ContactLaws::skid(Motion& motion) const {
    goOn(motion, motion.mode == Mode::Carried ? Mode::Rolling : Mode::Sliding);
}

std::vector<Touch> ContactLaws::touches(const Motion& motion) const {
    const ContactFrame first = track_.contactFrame(motion.location);
    const Material& material = materialAt(motion.location);
    if (motion.mode == Mode::Wedged) {
        const ContactFrame second = track_.contactFrame(motion.second);
        const auto [supports, frictions, torque] = wedgeForces(motion);
        return {
            {first.point, first.normal, supports.x, frictions.x, material.belt},
            {second.point, second.normal, supports.y, frictions.y, materialAt(motion.second).belt}};
    }
    const double support = first.support(gravity_, motion.speed);
    double against = forceAlong(first, motion.speed);
    if (motion.mode == Mode::Sliding) against = material.friction * motion.slip * support;
    if (motion.mode == Mode::Rolling) against = gripNeeded(motion, against, support);
    return {{first.point, first.normal, support, -against, material.belt}};
}

}  // namespace hillhop::hills
