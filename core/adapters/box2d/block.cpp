#include "core/adapters/box2d/box2d_world.hpp"

namespace hillhop::box2d {
namespace {

/// Short steps, since the outcome depends on a foot that catches the edge by a pixel or two.
constexpr int kStepsPerFrame = 8;
constexpr int kMostStepsPerFrame = 512;

class BlockEngine final : public Engine {
public:
    BlockEngine(const BlockScene& scene, const Body& block)
        : world_({},
                 std::max({std::min(scene.size.x, scene.size.y) / 4,
                           std::max(scene.size.x, scene.size.y) / 50}),
                 scene.material) {
        world_.addGround(boxShape(scene.ledge, {-scene.ledge.x / 2, scene.ledge.y / 2}));
        // As wide as the block can travel before the engine is built again.
        const double speed = length(block.velocity) + length(scene.size);
        const Vec2 floor(200 * speed + 2 * scene.ledge.x, length(scene.size));
        world_.addGround(boxShape(floor, {block.centre.x, scene.ledge.y + floor.y / 2}));
        world_.addBody(boxShape(scene.size, {}), block, lengthSquared(scene.size) / 12);
    }

    Body step(double gravity) override {
        const int steps =
            std::clamp(world_.stepsNeeded(gravity), kStepsPerFrame, kMostStepsPerFrame);
        for (int i = 0; i < steps; ++i) world_.advance(gravity, 1.0 / steps);
        return world_.state();
    }

private:
    /// Box2D adds a skin to every polygon, so this one is made that much smaller.
    [[nodiscard]] b2PolygonShape boxShape(Vec2 size, Vec2 centre) const {
        const auto half = [this](double side) {
            return std::max(world_.metres(side / 2) - b2_polygonRadius, b2_linearSlop);
        };
        b2PolygonShape shape;
        shape.SetAsBox(half(size.x), half(size.y), world_.toWorld(centre), 0);
        return shape;
    }

    Box2dWorld world_;
};

}  // namespace

std::unique_ptr<Engine> blockOnLedge(const BlockScene& scene, const Body& block) {
    return std::make_unique<BlockEngine>(scene, block);
}

}  // namespace hillhop::box2d
