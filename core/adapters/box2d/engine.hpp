#pragma once

#include <array>
#include <memory>
#include <span>

#include "core/base/vec.hpp"
#include "core/ground/ground.hpp"

// All of Box2D is behind this header, which is in pixels and frames with y down.
namespace hillhop::box2d {

struct Contact {
    Vec2 at{};
    Vec2 normal{};        ///< towards the moving body
    double support = 0;   ///< per unit mass, in px/frame²
    double friction = 0;  ///< along the normal's quarter turn
    double belt = 0;      ///< the surface's own speed, the same way

    bool operator==(const Contact&) const = default;
};

/// The one moving body, as plain data from which an engine can be built again.
struct Body {
    Vec2 centre{};
    Vec2 velocity{};
    double angle = 0;
    double spin = 0;
    std::array<Contact, 4> contacts{};
    std::size_t contactCount = 0;
    // These are used only for a ball.
    Passage passage{};
    double work = 0;  ///< what bumpers and belts have put in so far, per unit mass
    /// Rolling resistance times support in the last step, which the next step applies.
    double resistance = 0;

    [[nodiscard]] std::span<const Contact> touching() const {
        return std::span(contacts).first(contactCount);
    }

    bool operator==(const Body&) const = default;
};

/// A Box2D world with one moving body. It has hidden solver state, so two engines agree only if
/// they were built from the same body and stepped alike.
class Engine {
public:
    virtual ~Engine() = default;

    /// Advances one frame, and returns the body after it.
    virtual Body step(double gravity) = 0;
};

/// A ledge whose top right corner is the origin, on an endless floor.
struct BlockScene {
    Vec2 size{};
    Vec2 ledge{};
    Material material;
};

std::unique_ptr<Engine> blockOnLedge(const BlockScene& scene, const Body& block);

struct BallScene {
    const Ground* ground = nullptr;  ///< outlives the engine
    double radius = 0;
    double inertia = 0;  ///< I / (m · r²)
    Material material;   ///< of ground that has no surface
    Air air;
};

/// A step's contacts are the last that it had, even if the ball has bounced clear by its end.
std::unique_ptr<Engine> ballOnGround(const BallScene& scene, const Body& ball);

/// Throws an InputError if this build has no Box2D.
void requireEngine();

}  // namespace hillhop::box2d
