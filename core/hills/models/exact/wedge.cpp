#include <utility>

#include "core/hills/models/exact/contact_laws.hpp"

// The part of ContactLaws for a ball that stands still between two contacts. Only its spin changes.
namespace hillhop::hills {

ContactLaws::WedgeForces ContactLaws::wedgeForces(const Motion& motion, double lean) const {
    const auto sideOf = [lean](double value) { return value == 0 ? lean : signOf(value); };
    Vec2 drags{};
    Vec2 torques{};
    std::array<Vec2, 2> forces{};
    for (const int i : {0, 1}) {
        const ContactLocation& location = i == 0 ? motion.location : motion.second;
        const ContactFrame contactFrame = track_.contactFrame(location);
        const Material& material = materialAt(location);
        drags[i] = material.friction * sideOf(motion.rim + material.belt);
        torques[i] = drags[i] + material.rolling * sideOf(motion.rim);
        forces.at(static_cast<std::size_t>(i)) =
            contactFrame.normal + drags[i] * contactFrame.tangent();
    }
    const auto [first, second] = forces;
    const Vec2 weight = gravity_ * kUp;
    const double spread = cross(first, second);
    const Vec2 supports = spread == 0 ? Vec2(gravity_ / 2)
                                      : Vec2(cross(weight, second), cross(first, weight)) / spread;
    return {supports, drags * supports,
            torques.x * (supports.x + supports.y) + (torques.y - torques.x) * supports.y};
}

ContactLaws::WedgeForces ContactLaws::wedgeForces(const Motion& motion) const {
    const WedgeForces plain = wedgeForces(motion, 0);
    if (plain.torque == 0 || physics_.inertia == 0) return plain;
    const WedgeForces faster = wedgeForces(motion, 1);
    const WedgeForces slower = wedgeForces(motion, -1);
    if (faster.torque <= 0) return faster;
    if (slower.torque >= 0) return slower;
    // The rim sticks to one contact, whose friction is whatever balances the other's.
    const double share = slower.torque / (slower.torque - faster.torque);
    return {lerp(slower.supports, faster.supports, share),
            lerp(slower.frictions, faster.frictions, share)};
}

void ContactLaws::stayWedged(Motion& motion, const WedgeForces& forces) const {
    const Vec2 belts(materialAt(motion.location).belt, materialAt(motion.second).belt);
    motion.mode = Mode::Wedged;
    motion.wedged = {.target = motion.rim, .power = dot(belts, forces.frictions)};
    if (physics_.inertia == 0 || forces.torque == 0) return;
    // The forces change where the rim matches a belt, and where it stops.
    const double way = -signOf(forces.torque);
    double gap = kInfinity;
    for (const double rim : {0.0, -belts.x, -belts.y}) {
        if (const double ahead = way * (rim - motion.rim); ahead > 0 && ahead < gap) {
            gap = ahead;
            motion.wedged.target = rim;
            motion.wedged.rate = std::abs(forces.torque) / physics_.inertia;
        }
    }
}

void ContactLaws::wedge(Motion& motion) const {
    motion.velocity = {};
    motion.speed = 0;
    for (const Material& material : {materialAt(motion.location), materialAt(motion.second)}) {
        // With much friction a spinning ball climbs a wall and rolls back, ever less, without end.
        if (material.friction > 0 && physics_.inertia > 0 &&
            std::abs(motion.rim + material.belt) <= 4 * leastRebound()) {
            motion.work += material.belt * physics_.inertia * (motion.rim + material.belt);
            motion.rim = 0 - material.belt;
        }
    }
    const WedgeForces forces = wedgeForces(motion);
    if (forces.supports.x >= 0 && forces.supports.y >= 0) return stayWedged(motion, forces);

    // One wall would have to pull, so the ball leaves along the other.
    if (forces.supports.x < 0) std::swap(motion.location, motion.second);
    goOn(motion);
    const Vec2 leaving = motion.mode == Mode::Flying
                             ? -kUp
                             : motion.way * track_.contactFrame(motion.location).tangent();
    if (motion.mode == Mode::Resting ||
        dot(leaving, track_.contactFrame(motion.second).normal) > -1e-9)
        return;
    // Friction drives it straight back, and so jams it. A jam stops a spin at once.
    std::exchange(motion.rim, 0) != 0 ? wedge(motion) : stayWedged(motion, {});
}

/// Where each of two surfaces pushes a ball towards the other, it would cross ever more often.
void ContactLaws::crossTo(Motion& motion, const ContactLocation& next) const {
    const ContactLocation last = std::exchange(motion.location, next);
    const double way = motion.way;
    if (std::abs(motion.speed) <= 4 * leastRebound() &&
        track_.surfaceAt(last) != track_.surfaceAt(next)) {
        Motion stopped = motion;
        stopped.speed = 0;
        goOn(stopped);
        if (stopped.way != way &&
            (stopped.mode == Mode::Sliding || stopped.mode == Mode::Rolling)) {
            motion.second = last;
            return wedge(motion);
        }
    }
    goOn(motion);
}

}  // namespace hillhop::hills
