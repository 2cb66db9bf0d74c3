#pragma once

#include "core/hills/ball.hpp"
#include "core/hills/models/exact/motion.hpp"
#include "core/hills/models/exact/track.hpp"
#include "core/hills/physical/physics.hpp"

namespace hillhop::hills {

/// The most force along the ground, for each unit of support, under which a ball neither slips nor
/// starts to turn.
inline double holdingGrip(const Material& material, double inertia) {
    return inertia > 0 ? std::min(material.friction, material.rolling) : material.friction;
}

inline double signOf(double value) {
    return value < 0 ? -1 : 1;
}

/// The instantaneous laws of contact: impacts, and the choice of the next mode.
class ContactLaws {
public:
    ContactLaws(const Track& track, const Physics& physics, double gravity, bool bounces = true)
        : track_(track), physics_(physics), gravity_(gravity), bounces_(bounces) {}

    /// Hits the ground at `location`, and bounces or stays. Returns whether it bounced.
    bool land(Motion& motion, const ContactLocation& location) const;
    /// A ball in contact hits the ground at `location` too.
    void pinch(Motion& motion, const ContactLocation& location) const;

    /// Chooses the mode of a ball that moves along its location. The ball flies if the ground
    /// cannot hold it.
    void goOn(Motion& motion) const { goOn(motion, Mode::Carried); }
    /// Goes on from the end of one segment or corner to the next.
    void crossTo(Motion& motion, const ContactLocation& next) const;
    /// Goes on in a looser mode when the present one needs too much grip, though the slip speed is
    /// still 0.
    void skid(Motion& motion) const;
    /// Chooses the mode of a ball that stands still between its two locations.
    void wedge(Motion& motion) const;

    /// The contacts of a ball that is not in flight, with their forces.
    [[nodiscard]] std::vector<Touch> touches(const Motion& motion) const;
    [[nodiscard]] const Material& materialAt(const ContactLocation& location) const {
        return physics_.materialOf(track_.surfaceAt(location));
    }
    /// A rebound slower than this would rise less than 1e-7 px, and ends the bouncing.
    [[nodiscard]] double leastRebound() const { return std::sqrt(2e-7 * gravity_); }

private:
    /// The forces on a wedged ball, at its location and at its second one.
    struct WedgeForces {
        Vec2 supports{};
        Vec2 frictions{};
        double torque = 0;  ///< against the spin, over the radius
    };

    /// `firmest` is the firmest mode that may be chosen: Carried, Rolling or Sliding.
    void goOn(Motion& motion, Mode firmest) const;
    /// Applies an impact's impulses. Returns whether the ball rebounds.
    bool strike(Motion& motion, const ContactLocation& location) const;
    /// The force of gravity and the air along the tangent.
    [[nodiscard]] double forceAlong(const ContactFrame& contactFrame, double speed) const;
    /// The friction, against the tangent, that keeps a rolling rim from slipping.
    [[nodiscard]] double gripNeeded(const Motion& motion, double force, double support) const;
    void startFromNoSlip(Motion& motion, double force, double support, Mode firmest) const;
    /// Wedges a slow ball at the bottom of a hollow of its own size, if it is in one.
    bool restInCup(Motion& motion) const;

    [[nodiscard]] WedgeForces wedgeForces(const Motion& motion) const;
    /// The same, with the rim taken to be a hair faster if `lean` is 1, and slower if it is −1.
    [[nodiscard]] WedgeForces wedgeForces(const Motion& motion, double lean) const;
    void stayWedged(Motion& motion, const WedgeForces& forces) const;

    const Track& track_;
    const Physics& physics_;
    double gravity_;
    bool bounces_;
};

}  // namespace hillhop::hills
