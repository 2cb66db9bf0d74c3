#include "tests/bench/peers.hpp"

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

#include "core/ground/paths/path_ground.hpp"
#include "core/hills/physical/physics.hpp"
#include "core/hills/world.hpp"

namespace hillhop::test {
namespace {

constexpr double kRate = 60;

hills::Physics physicsOf(const hills::World& world) {
    return settingsFrom<hills::Physics>(world.values);
}

using Polyline = std::vector<Vec2>;

/// Each has a ghost vertex at both ends. A straight part of a path is one facet.
std::vector<Polyline> facetsOf(const hills::World& world) {
    constexpr int kFacet = 8;
    if (world.ground->paths() == nullptr) {
        Polyline vertices;
        for (int x = -2000; x <= 8000; x += kFacet)
            vertices.emplace_back(x, world.ground->topAt(x));
        return {vertices};
    }
    const PathIndex& index = world.ground->paths()->index();
    const std::vector<TracedSpan>& spans = index.spans();
    std::vector<Polyline> lines;
    for (const Chain& chain : index.chains()) {
        const TracedSpan& first = spans[chain.first];
        const TracedSpan& last = spans[chain.end - 1];
        Polyline& line = lines.emplace_back(Polyline{first.from - first.leaving, first.from});
        for (std::size_t own = chain.first; own < chain.end; ++own) {
            const Span& span = spans[own];
            const int count =
                span.kind == Span::Kind::Line ? 1 : static_cast<int>(std::ceil(span.size / kFacet));
            for (int i = 1; i <= count; ++i)
                line.push_back(span.at(static_cast<double>(i) / count));
        }
        line.push_back(last.to + last.arriving);
    }
    return lines;
}

class Box2dPeer final : public Peer {
public:
    explicit Box2dPeer(const hills::World& scene) : scale_(2 * scene.ball.radius) {
        world_.SetAllowSleeping(false);

        b2FixtureDef fixture;
        fixture.friction = static_cast<float>(physicsOf(scene).material.friction);
        fixture.restitution = static_cast<float>(physicsOf(scene).material.restitution);
        fixture.density = 1;
        b2BodyDef body;
        b2Body* ground = world_.CreateBody(&body);
        for (const Polyline& line : facetsOf(scene)) {
            std::vector<b2Vec2> chain;
            for (const Vec2 vertex : line) chain.push_back(metres(vertex));
            // A chain is solid from one side, and a path from both.
            for (int sides = scene.ground->paths() != nullptr ? 2 : 1; sides > 0; --sides) {
                b2ChainShape shape;
                shape.CreateChain(chain.data() + 1, static_cast<int32>(chain.size() - 2),
                                  chain.front(), chain.back());
                fixture.shape = &shape;
                ground->CreateFixture(&fixture);
                std::ranges::reverse(chain);
            }
        }

        b2CircleShape circle;
        circle.m_radius = 0.5F;
        fixture.shape = &circle;
        body.type = b2_dynamicBody;
        body.fixedRotation = true;
        body.position = metres(scene.liftedStart());
        body.linearVelocity = metres(scene.ball.velocity * kRate);
        ball_ = world_.CreateBody(&body);
        ball_->CreateFixture(&fixture);
    }

    void step(double gravity) override {
        world_.SetGravity(metres({0, gravity * square(kRate)}));
        world_.Step(static_cast<float>(1 / kRate), 8, 3);
    }

    [[nodiscard]] Vec2 centre() const override {
        return Vec2(ball_->GetPosition().x, ball_->GetPosition().y) * scale_;
    }

private:
    [[nodiscard]] b2Vec2 metres(Vec2 pixels) const {
        return {static_cast<float>(pixels.x / scale_), static_cast<float>(pixels.y / scale_)};
    }

    double scale_;
    b2World world_{b2Vec2_zero};
    b2Body* ball_;
};

class ChipmunkPeer final : public Peer {
public:
    explicit ChipmunkPeer(const hills::World& scene) {
        const auto attach = [&](cpShape* shape) {
            // Chipmunk multiplies the coefficients of the two shapes.
            cpShapeSetFriction(shape, std::sqrt(physicsOf(scene).material.friction));
            cpShapeSetElasticity(shape, std::sqrt(physicsOf(scene).material.restitution));
            shapes_.emplace_back(cpSpaceAddShape(space_.get(), shape), cpShapeFree);
        };
        for (const Polyline& vertices : facetsOf(scene)) {
            for (std::size_t i = 1; i + 2 < vertices.size(); ++i) {
                cpShape* facet = cpSegmentShapeNew(cpSpaceGetStaticBody(space_.get()),
                                                   vect(vertices[i]), vect(vertices[i + 1]), 0);
                cpSegmentShapeSetNeighbors(facet, vect(vertices[i - 1]), vect(vertices[i + 2]));
                attach(facet);
            }
        }
        cpSpaceAddBody(space_.get(), ball_.get());
        cpBodySetPosition(ball_.get(), vect(scene.liftedStart()));
        cpBodySetVelocity(ball_.get(), vect(scene.ball.velocity * kRate));
        attach(cpCircleShapeNew(ball_.get(), scene.ball.radius, cpvzero));
    }

    void step(double gravity) override {
        cpSpaceSetGravity(space_.get(), cpv(0, gravity * square(kRate)));
        cpSpaceStep(space_.get(), 1 / kRate);
    }

    [[nodiscard]] Vec2 centre() const override {
        const cpVect at = cpBodyGetPosition(ball_.get());
        return {at.x, at.y};
    }

private:
    static cpVect vect(Vec2 point) { return cpv(point.x, point.y); }

    // The space is freed first, while what it refers to still exists.
    std::unique_ptr<cpBody, decltype(&cpBodyFree)> ball_{cpBodyNew(1, kInfinity), cpBodyFree};
    std::vector<std::unique_ptr<cpShape, decltype(&cpShapeFree)>> shapes_;
    std::unique_ptr<cpSpace, decltype(&cpSpaceFree)> space_{cpSpaceNew(), cpSpaceFree};
};

}  // namespace

std::unique_ptr<Peer> box2dPeer(const Scene& scene) {
    return std::make_unique<Box2dPeer>(hills::World(scene.start()));
}

std::unique_ptr<Peer> chipmunkPeer(const Scene& scene) {
    return std::make_unique<ChipmunkPeer>(hills::World(scene.start()));
}

}  // namespace hillhop::test
