#include <box2d/box2d.h>

#include "tests/engines/engines.hpp"

namespace hillhop::test {
namespace {

Vec2 vecOf(b2Vec2 v) {
    return {v.x, v.y};
}

struct PushListener final : b2ContactListener {
    void PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) override {
        b2WorldManifold manifold;
        contact->GetWorldManifold(&manifold);
        if (std::max(impulse->normalImpulses[0], impulse->normalImpulses[impulse->count - 1]) > 0)
            pushes.push_back(vecOf(manifold.normal));
    }

    std::vector<Vec2> pushes;
};

}  // namespace

std::vector<EngineFrame> playInBox2d(const Level& level, int last) {
    const auto metres = [&](Vec2 pixels) {
        return b2Vec2(static_cast<float>(pixels.x / level.metre),
                      static_cast<float>(pixels.y / level.metre));
    };
    PushListener listener;
    b2World world(metres({0, level.gravity * square(level.rate)}));
    world.SetAllowSleeping(false);
    world.SetContinuousPhysics(level.sweeps);
    world.SetContactListener(&listener);

    b2FixtureDef fixture;
    fixture.friction = static_cast<float>(level.friction);
    fixture.density = 1;
    fixture.restitution = static_cast<float>(level.restitution);
    if (level.bouncesAtAnySpeed) fixture.restitutionThreshold = 0;
    b2BodyDef definition;
    b2PolygonShape polygon;
    fixture.shape = &polygon;
    for (const std::vector<Vec2>& block : level.blocks) {
        std::vector<b2Vec2> corners(block.size());
        std::ranges::transform(block, corners.begin(), metres);
        polygon.Set(corners.data(), static_cast<int32>(corners.size()));
        world.CreateBody(&definition)->CreateFixture(&fixture);
    }

    b2ChainShape chain;
    if (!level.chain.empty()) {
        std::vector<b2Vec2> corners(level.chain.size());
        std::ranges::transform(level.chain, corners.begin(), metres);
        chain.CreateChain(corners.data(), static_cast<int32>(corners.size()),
                          corners.front() - b2Vec2(1, 0), corners.back() + b2Vec2(1, 0));
        fixture.shape = &chain;
        world.CreateBody(&definition)->CreateFixture(&fixture);
        fixture.shape = &polygon;
    }

    b2CircleShape circle;
    circle.m_radius = static_cast<float>(level.radius / level.metre);
    polygon.SetAsBox(circle.m_radius, circle.m_radius);
    if (!level.isSquare) fixture.shape = &circle;
    definition.type = b2_dynamicBody;
    definition.fixedRotation = !level.turns;
    definition.linearDamping = static_cast<float>(level.damping * level.rate);
    definition.position = metres(level.start);
    definition.linearVelocity = metres(level.velocity * level.rate);
    b2Body* body = world.CreateBody(&definition);
    body->CreateFixture(&fixture);

    std::vector<EngineFrame> frames(static_cast<std::size_t>(last) + 1);
    for (EngineFrame& frame : frames) {
        frame = {vecOf(body->GetPosition()) * level.metre,
                 vecOf(body->GetLinearVelocity()) * level.metre / level.rate, listener.pushes,
                 body->GetAngularVelocity() / level.rate};
        listener.pushes.clear();
        world.Step(static_cast<float>(1 / level.rate), 8, 3);
    }
    return frames;
}

}  // namespace hillhop::test
