#include <optional>
#include <utility>
#include <vector>

#include "core/adapters/box2d/box2d_world.hpp"
#include "core/adapters/box2d/facets.hpp"

namespace hillhop::box2d {
namespace {

/// The most steps in a frame. A ball too fast even for these is capped by Box2D.
constexpr double kMostSteps = 8192;

/// Box2D divides its floats' rounding by the inertia, so with less inertia the spin is noise or
/// infinite.
constexpr double kLeastInertia = 1e-5;

/// The ball is a metre across in Box2D, and ground facets are built around it. When the ball nears
/// the last facet, or strays far from the origin, the world is built again.
class BallEngine final : public Engine {
public:
    BallEngine(const BallScene& scene, const Body& ball)
        : scene_(scene),
          body_(ball),
          longestMove_(scene.radius / (scene.ground->isHeightField() ? 1 : 2)) {
        for (const Surface& surface : scene.ground->surfaces()) {
            liveliest_.restitution = std::max(liveliest_.restitution, surface.restitution);
            liveliest_.belt = std::max(liveliest_.belt, std::abs(surface.belt));
        }
    }

    Body step(double gravity) override {
        Body touched;
        for (double left = 1; left > 0;) {
            // Continuous collision gives up after a few facets in one step, so no step may cross
            // more than half the ball, well within Box2D's cap on a step's travel.
            const double speed = length(body_.velocity) + gravity;
            const double travel =
                (std::max(speed, liveliest_.rebound(speed, 0)) + liveliest_.belt) / longestMove_;
            const double needed = std::max(travel, 2 * std::abs(body_.spin) / b2_maxRotation);
            const double share =
                left / std::ceil(left * std::clamp(needed, 1.0, kMostSteps) - 1e-9);
            if (!facets_ || !facets_->reach(body_.centre)) rebuild();
            world_->advance(gravity, share);
            const Passage former = body_.passage;
            body_ = world_->state();
            body_.passage = former;
            scene_.ground->follow(body_.passage, body_.centre);
            body_.angle += angleAtBuild_;
            if (body_.contactCount > 0) touched = body_;
            // A strand that the ball passes beside has no facets, nor has a gate that it is in.
            if (body_.passage.entries != former.entries || body_.passage.gates != former.gates)
                facets_.reset();
            left = share < left ? left - share : 0;
        }
        Body result = body_;
        result.contacts = touched.contacts;
        result.contactCount = touched.contactCount;
        return result;
    }

private:
    void rebuild() {
        const double radius = scene_.radius;
        world_.emplace(body_.centre, 2 * radius, scene_.material, scene_.air);
        const Ground& ground = *scene_.ground;
        facets_ = ground.paths() != nullptr ? facetsOf(*world_, *ground.paths(), body_, radius)
                                            : facetsOf(*world_, *ground.heights(), body_, radius);

        // A resting body overlaps the chain's skin by Box2D's slop, which leaves the rest as a gap.
        b2CircleShape ball;
        ball.m_radius = world_->metres(radius) - (b2_polygonRadius - b2_linearSlop);
        Body upright = body_;
        angleAtBuild_ = std::exchange(upright.angle, 0);
        const double inertia = scene_.inertia > 0 ? std::max(scene_.inertia, kLeastInertia) : 0;
        world_->addBody(ball, upright, inertia * square(radius));
    }

    BallScene scene_;
    Body body_;
    /// The longest move in one step, in px. It is halved on paths: Box2D can miss a landing by a
    /// step, and a rail has no thickness to make up for that.
    double longestMove_;
    Material liveliest_;  ///< the most that any surface can speed the ball up within a step

    std::optional<Box2dWorld> world_;
    std::unique_ptr<Facets> facets_;
    double angleAtBuild_ = 0;  ///< kept out of Box2D, whose floats would lose it
};

}  // namespace

std::unique_ptr<Engine> ballOnGround(const BallScene& scene, const Body& ball) {
    return std::make_unique<BallEngine>(scene, ball);
}

}  // namespace hillhop::box2d
