#pragma once

#include "core/terrain/nearest.hpp"

namespace hillhop::hills {

/// Where a ball touches the ground: on a segment, or pivoting on the corner at which a segment
/// begins.
struct Seat {
    SegmentIndex segment = 0;
    bool onCorner = false;
    /// On a segment, x. On a corner, the tangent's angle below the level. Both grow to the right.
    double place = 0;

    bool operator==(const Seat&) const = default;
};

/// The geometry of a seat.
struct Footing {
    Vec2 point{};
    Vec2 normal{};
    Vec2 centre{};
    double turn = 0;    ///< how fast the tangent turns as `place` grows; positive on a crest
    double stride = 0;  ///< how far the centre moves as `place` grows

    [[nodiscard]] Vec2 tangent() const { return quarterTurn(normal); }
    /// The force per unit mass that holds a ball passing at `speed`. Negative if it had to pull.
    [[nodiscard]] double support(double gravity, double speed) const {
        return -gravity * normal.y - square(speed) * turn / stride;
    }
};

/// The path of the centre of a ball that touches the ground: the curve, offset by the radius.
class Track {
public:
    Track(const Terrain& ground, double radius) : ground_(&ground), radius_(radius) {}

    [[nodiscard]] const Terrain& ground() const { return *ground_; }
    [[nodiscard]] double radius() const { return radius_; }
    /// Whether a valley is narrow enough for the ball to touch it twice.
    [[nodiscard]] bool canPinch() const { return radius_ * ground_->tightestValley() >= 1; }

    [[nodiscard]] Footing footing(const Seat& seat) const;
    [[nodiscard]] Seat seatAt(const Foot& foot, Vec2 centre) const;
    /// The places of a seat's segment or corner.
    [[nodiscard]] Interval extent(const Seat& seat) const;
    /// What comes after a seat's extent. `way` is 1 for right and -1 for left.
    [[nodiscard]] Seat next(const Seat& seat, double way) const;

private:
    /// The tangent's angles before and after the joint at which `segment` begins.
    [[nodiscard]] Interval anglesAtJoint(SegmentIndex segment) const;

    const Terrain* ground_;
    double radius_;
};

}  // namespace hillhop::hills
