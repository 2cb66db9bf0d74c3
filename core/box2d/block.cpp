#include "core/box2d/rig.hpp"

namespace hillhop::box2d {
namespace {

/// Short steps, since the outcome turns on a foot that catches the edge by a pixel or two.
constexpr int kStepsPerFrame = 8;
constexpr int kMostStepsPerFrame = 512;

class BlockEngine final : public Engine {
public:
    BlockEngine(const BlockScene& scene, const Body& block)
        : rig_({},
               std::max({std::min(scene.size.x, scene.size.y) / 4,
                         std::max(scene.size.x, scene.size.y) / 50}),
               scene.material) {
        rig_.addGround(boxShape(scene.ledge, {-scene.ledge.x / 2, scene.ledge.y / 2}));
        // As wide as the block can travel before the engine is built again.
        const double speed = length(block.velocity) + length(scene.size);
        const Vec2 floor(200 * speed + 2 * scene.ledge.x, length(scene.size));
        rig_.addGround(boxShape(floor, {block.centre.x, scene.ledge.y + floor.y / 2}));
        rig_.addBody(boxShape(scene.size, {}), block, lengthSquared(scene.size) / 12);
    }

    Body step(double gravity) override {
        const int steps = std::clamp(rig_.stepsNeeded(gravity), kStepsPerFrame, kMostStepsPerFrame);
        for (int i = 0; i < steps; ++i) rig_.advance(gravity, 1.0 / steps);
        return rig_.state();
    }

private:
    /// Box2D adds a skin to every polygon, so this one is made that much smaller.
    [[nodiscard]] b2PolygonShape boxShape(Vec2 size, Vec2 centre) const {
        const auto half = [this](double side) {
            return std::max(rig_.metres(side / 2) - b2_polygonRadius, b2_linearSlop);
        };
        b2PolygonShape shape;
        shape.SetAsBox(half(size.x), half(size.y), rig_.toWorld(centre), 0);
        return shape;
    }

    Rig rig_;
};

}  // namespace

std::unique_ptr<Engine> blockOnLedge(const BlockScene& scene, const Body& block) {
    return std::make_unique<BlockEngine>(scene, block);
}

}  // namespace hillhop::box2d
