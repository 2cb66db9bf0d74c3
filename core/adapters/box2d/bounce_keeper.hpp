#pragma once

#include <box2d/box2d.h>
#include <glm/ext/vector_double3.hpp>

#include "core/base/vec.hpp"

namespace hillhop::box2d {

/// What a body hit in a step.
struct Impact {
    double restitution = 0;
    Vec2 velocity{};  ///< of the surface, in m/s
};

/// Corrects the energy of a bounce over one Box2D step, so that the body can come to rest. Units
/// are metres and seconds.
///
/// Box2D rebounds with the whole step's gravity and lifts the body out of an overlap for free. Both
/// add energy, and from a restitution of about 0.5 that is enough to keep it hopping for ever.
class BounceKeeper {
public:
    /// Before the step: sets the slowest impact that rebounds, to suit the gravity.
    BounceKeeper(b2Body& body, double seconds);

    [[nodiscard]] double threshold() const { return threshold_; }

    /// After the step: scales a rebound so that the body has lost just what the impact took.
    void balance(const Impact& impact);

private:
    /// The velocity and the spin, scaled so that half its length squared is the kinetic energy.
    [[nodiscard]] glm::dvec3 motion() const;
    /// The energy that the step's impact takes from a real body. `drop` is the step's move in y.
    [[nodiscard]] double impactLoss(glm::dvec3 leaving, double drop) const;

    b2Body& body_;
    double seconds_;
    double restitution_ = 0;
    double gravity_;
    double pull_;  ///< the speed that gravity adds in the step
    double threshold_;
    double gyrationRadius_;
    double startY_;
    glm::dvec3 arriving_;  ///< the motion that the solver starts from
};

}  // namespace hillhop::box2d
