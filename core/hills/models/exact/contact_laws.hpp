#pragma once

#include "core/hills/ball.hpp"
#include "core/hills/models/exact/motion.hpp"
#include "core/hills/models/exact/track.hpp"
#include "core/hills/physical/material.hpp"

namespace hillhop::hills {

/// The instantaneous laws of contact: impacts, and the choice of the next mode.
class ContactLaws {
public:
    ContactLaws(const Track& track, const MaterialSettings& material, double gravity)
        : track_(track), material_(material), gravity_(gravity) {}

    /// Hits the ground at `location`, and bounces or stays. Returns whether it bounced.
    bool land(Motion& motion, const ContactLocation& location) const;
    /// A ball in contact hits the ground at `location` too.
    void pinch(Motion& motion, const ContactLocation& location) const;

    /// Chooses the mode of a ball that moves along its location. The ball flies if the ground
    /// cannot hold it.
    void goOn(Motion& motion) const;
    /// Starts sliding when rolling needs too much friction, though the slip speed is still 0.
    void skid(Motion& motion) const;
    /// Chooses the mode of a ball that stands still between its two locations.
    void wedge(Motion& motion) const;

    /// The contacts of a ball that is not in flight, with their forces.
    [[nodiscard]] std::vector<Touch> touches(const Motion& motion) const;
    /// A rebound slower than this would rise less than 1e-7 px, and ends the bouncing.
    [[nodiscard]] double leastRebound() const { return std::sqrt(2e-7 * gravity_); }

private:
    /// The supports at a wedged ball's location and at its second one.
    [[nodiscard]] Vec2 wedgeSupports(const Motion& motion) const;
    /// The friction on a wedged ball, for each unit of support.
    [[nodiscard]] double wedgeDrag(const Motion& motion) const;
    /// The friction, against the tangent, that keeps the rim from slipping.
    [[nodiscard]] double gripNeeded(const ContactFrame& contactFrame) const;
    /// Wedges a slow ball at the bottom of a hollow of its own size, if it is in one.
    bool restInCup(Motion& motion) const;
    /// Applies an impact's normal and friction impulses. Returns whether the ball rebounds.
    bool strike(Motion& motion, const ContactFrame& contactFrame) const;
    void startFromNoSlip(Motion& motion, const ContactFrame& contactFrame) const;

    const Track& track_;
    const MaterialSettings& material_;
    double gravity_;
};

}  // namespace hillhop::hills
