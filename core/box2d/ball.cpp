#include <optional>
#include <utility>
#include <vector>

#include "core/box2d/box2d_world.hpp"
#include "core/terrain/terrain.hpp"

namespace hillhop::box2d {
namespace {

/// The most steps in a frame. A ball too fast even for these is capped by Box2D.
constexpr double kMostSteps = 8192;
/// The chain reaches this many facets beyond the ball, each way.
constexpr double kFacetsAhead = 96;
/// Box2D divides its floats' rounding by the inertia, so with less the spin is noise or infinite.
constexpr double kLeastInertia = 1e-5;

/// The ball is a metre across, and a chain of facets is built around it. When it nears the end of
/// that, or strays far from the origin, the world is built again.
class BallEngine final : public Engine {
public:
    BallEngine(const BallScene& scene, const Body& ball)
        : scene_(scene),
          body_(ball),
          facet_(std::max(scene.ground->spacing(), scene.radius / 25)) {}

    Body step(double gravity) override {
        Body touched;
        for (double left = 1; left > 0;) {
            // Continuous collision gives up after a few facets in one step, so no step may cross
            // more than half the ball, well within Box2D's cap on a step's travel.
            const double travel = (length(body_.velocity) + gravity) / scene_.radius;
            const double needed = std::max(travel, 2 * std::abs(body_.spin) / b2_maxRotation);
            const double share =
                left / std::ceil(left * std::clamp(needed, 1.0, kMostSteps) - 1e-9);
            if (!world_ || !covered_.contains(body_.centre)) rebuild();
            world_->advance(gravity, share);
            body_ = world_->state();
            body_.angle += angleAtBuild_;
            if (body_.contactCount > 0) touched = body_;
            left = share < left ? left - share : 0;
        }
        Body result = body_;
        result.contacts = touched.contacts;
        result.contactCount = touched.contactCount;
        return result;
    }

private:
    /// Facets lie on a fixed grid within each segment, so they are the same whenever they are
    /// built.
    [[nodiscard]] std::vector<b2Vec2> vertices(Interval range) const {
        const Terrain& ground = *scene_.ground;
        std::vector<b2Vec2> chain;
        const auto add = [&](const Segment& segment, double x) {
            const b2Vec2 vertex = world_->toWorld({x, segment.height(x)});
            if (chain.empty() || b2Distance(vertex, chain.back()) > 2 * b2_linearSlop)
                chain.push_back(vertex);
        };
        const SegmentIndex last = ground.segmentIndexAt(range.to);
        for (SegmentIndex index = ground.segmentIndexAt(range.from); index <= last; ++index) {
            const Segment segment = ground.segment(index);
            const Interval part = segment.x.within(range);
            add(segment, part.from);
            if (segment.bendBounds().bend > 0) {
                const double width = facetOn(segment);
                const auto first =
                    static_cast<std::int64_t>(std::floor((part.from - segment.origin) / width)) + 1;
                for (std::int64_t i = first;
                     segment.origin + static_cast<double>(i) * width < part.to; ++i) {
                    add(segment, segment.origin + static_cast<double>(i) * width);
                }
            }
            if (index == last) add(segment, part.to);
        }
        return chain;
    }

    /// The spacing, or less where that would cut more than r/20 off a curve.
    [[nodiscard]] double facetOn(const Segment& segment) const {
        const double fitting = std::sqrt(0.4 * scene_.radius / segment.bendBounds().bend);
        return std::max(std::min(facet_, fitting), scene_.radius / 1000);
    }

    void rebuild() {
        const double radius = scene_.radius;
        const Terrain& ground = *scene_.ground;
        const double reach = std::clamp(
            kFacetsAhead * facetOn(ground.segment(ground.segmentIndexAt(body_.centre.x))), radius,
            400 * radius);
        covered_ = Rect::around(body_.centre, {reach, 400 * radius});
        world_.emplace(body_.centre, 2 * radius, scene_.material);

        // A chain gives each facet its neighbours as ghost vertices; the ends get level ones.
        const std::vector<b2Vec2> chain = vertices(covered_.x.grown(3 * radius));
        const b2Vec2 outward(1, 0);
        b2ChainShape shape;
        shape.CreateChain(chain.data(), static_cast<int32>(chain.size()), chain.front() - outward,
                          chain.back() + outward);
        world_->addGround(shape);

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
    double facet_;
    std::optional<Box2dWorld> world_;
    Rect covered_;
    double angleAtBuild_ = 0;  ///< kept out of Box2D, whose floats would lose it
};

}  // namespace

std::unique_ptr<Engine> ballOnGround(const BallScene& scene, const Body& ball) {
    return std::make_unique<BallEngine>(scene, ball);
}

}  // namespace hillhop::box2d
