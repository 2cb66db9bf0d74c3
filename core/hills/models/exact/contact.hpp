#pragma once

#include "core/ground/heights/terrain.hpp"

namespace hillhop::hills {

/// Where a ball touches the ground: on a segment, or pivoting on the corner at which a segment
/// begins.
struct ContactLocation {
    SegmentIndex segment = 0;
    bool onCorner = false;
    /// On a segment, x, or the parameter of a span. On a corner, the tangent's angle below the
    /// level. It grows along the tangent, which is to the right with the ground below.
    double place = 0;

    bool operator==(const ContactLocation&) const = default;
};

/// The point, the normal and the curvature at a contact.
struct ContactFrame {
    Vec2 point{};
    Vec2 normal{};
    Vec2 centre{};
    double turn = 0;    ///< how fast the tangent turns as `place` grows; positive on a crest
    double stride = 0;  ///< how far the centre moves as `place` grows

    [[nodiscard]] Vec2 tangent() const { return quarterTurn(normal); }
    /// The force per unit mass that holds a ball passing at `speed`. Negative if the ground would
    /// have to pull.
    [[nodiscard]] double support(double gravity, double speed) const {
        return -gravity * normal.y - square(speed) * turn / stride;
    }
};

/// A contact's location with its frame, which is slow to work out.
struct Contact {
    ContactLocation location;
    ContactFrame contactFrame;
    Passage passage;
};

}  // namespace hillhop::hills
