#pragma once

#include <vector>

#include <box2d/box2d.h>

#include "core/adapters/box2d/bounce_keeper.hpp"
#include "core/adapters/box2d/engine.hpp"

namespace hillhop::box2d {

/// A b2World and its one moving body, with the conversions to metres and seconds.
class Box2dWorld : private b2ContactListener {
public:
    /// Box2D's tolerances suit bodies of about a metre near the origin, stepped at 60 Hz.
    Box2dWorld(Vec2 origin, double pixelsPerMetre, const Material& material, const Air& air = {});

    [[nodiscard]] float metres(double pixels) const { return static_cast<float>(pixels / scale_); }
    [[nodiscard]] b2Vec2 toWorld(Vec2 point) const {
        return {metres(point.x - origin_.x), metres(point.y - origin_.y)};
    }

    /// `surface`, if there is one, outlives the world.
    void addGround(const b2Shape& shape, const Surface* surface = nullptr);
    /// `gyration` is the moment of inertia per unit mass, in px²; at 0 the body cannot turn.
    void addBody(const b2Shape& shape, const Body& state, double gyration);

    /// The fewest equal steps into which a frame can be cut without Box2D capping the motion.
    [[nodiscard]] int stepsNeeded(double gravity) const;
    /// Advances by `share` of a frame.
    void advance(double gravity, double share);
    [[nodiscard]] Body state() const;

private:
    struct Impulses {
        const b2Contact* contact = nullptr;
        std::array<double, b2_maxManifoldPoints> atPoints{};
        std::array<double, b2_maxManifoldPoints> sideways{};
        Material material{};  ///< with the restitution that the solver used
        Vec2 tangent{};
    };

    b2Fixture* attach(b2Body& body, const b2Shape& shape) const;
    [[nodiscard]] const Material& materialOf(const b2Contact& contact) const;
    [[nodiscard]] Vec2 pixelsPerFrame(b2Vec2 velocity) const;
    void resistRolling();
    /// Adds up what the surfaces did in the last step, and returns the one that pushed hardest.
    Impact accountForSurfaces(double slowestImpact);
    void PreSolve(b2Contact* contact, const b2Manifold* former) override;
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override;

    Vec2 origin_;
    double scale_;
    Material material_;
    Air air_;
    std::vector<const Surface*> surfaces_{
        nullptr};  ///< a fixture's user data is an index into these
    bool canBounce_;
    double work_ = 0;
    double resistance_ = 0;
    double radius_ = 0;  ///< of a ball, in m
    b2FrictionJoint* brake_ = nullptr;
    double speedAtStart_ = 0;  ///< of the step, with a frame's gravity
    double lastShare_ = 1;
    /// The impulses of the last step. A manifold does not keep those of continuous collision.
    std::vector<Impulses> impulses_;
    b2World world_{b2Vec2_zero};
    b2Body* ground_;
    b2Body* body_ = nullptr;
};

}  // namespace hillhop::box2d
