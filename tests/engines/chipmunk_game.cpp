#include <memory>

#include <chipmunk/chipmunk.h>

#include "tests/engines/engines.hpp"

namespace hillhop::test {
namespace {

cpVect vect(Vec2 v) {
    return cpv(v.x, v.y);
}

Vec2 vecOf(cpVect v) {
    return {v.x, v.y};
}

void notePush(cpBody* /*body*/, cpArbiter* arbiter, cpDataPointer pushes) {
    if (cpvlength(cpArbiterTotalImpulse(arbiter)) > 0)
        static_cast<std::vector<Vec2>*>(pushes)->push_back(-vecOf(cpArbiterGetNormal(arbiter)));
}

}  // namespace

std::vector<EngineFrame> playInChipmunk(const Level& level, int last) {
    // The space is freed first, while what it refers to still exists.
    const std::unique_ptr<cpBody, decltype(&cpBodyFree)> body(
        cpBodyNew(1, level.turns ? square(level.radius) / 2 : kInfinity), cpBodyFree);
    std::vector<std::unique_ptr<cpShape, decltype(&cpShapeFree)>> shapes;
    const std::unique_ptr<cpSpace, decltype(&cpSpaceFree)> space(cpSpaceNew(), cpSpaceFree);
    cpSpaceSetGravity(space.get(), cpv(0, level.gravity * square(level.rate)));
    cpSpaceSetCollisionSlop(space.get(), level.slop);
    cpSpaceSetCollisionBias(space.get(), std::pow(1 - level.correction, level.rate));
    cpSpaceSetDamping(space.get(), std::exp(-level.damping * level.rate));
    const auto attach = [&](cpShape* shape) {
        // Chipmunk multiplies the coefficients of the two shapes.
        cpShapeSetElasticity(shape, std::sqrt(level.restitution));
        cpShapeSetFriction(shape, std::sqrt(level.friction));
        shapes.emplace_back(cpSpaceAddShape(space.get(), shape), cpShapeFree);
    };
    for (const std::vector<Vec2>& block : level.blocks) {
        std::vector<cpVect> corners(block.size());
        std::ranges::transform(block, corners.begin(), vect);
        attach(cpPolyShapeNew(cpSpaceGetStaticBody(space.get()), static_cast<int>(corners.size()),
                              corners.data(), cpTransformIdentity, 0));
    }

    for (std::size_t i = 2; i + 1 < level.chain.size(); ++i) {
        cpShape* facet = cpSegmentShapeNew(cpSpaceGetStaticBody(space.get()),
                                           vect(level.chain[i - 1]), vect(level.chain[i]), 0);
        cpSegmentShapeSetNeighbors(facet, vect(level.chain[i - 2]), vect(level.chain[i + 1]));
        attach(facet);
    }

    cpSpaceAddBody(space.get(), body.get());
    cpBodySetPosition(body.get(), vect(level.start));
    cpBodySetVelocity(body.get(), vect(level.velocity * level.rate));
    attach(level.isSquare ? cpBoxShapeNew(body.get(), 2 * level.radius, 2 * level.radius, 0)
                          : cpCircleShapeNew(body.get(), level.radius, cpvzero));

    std::vector<EngineFrame> frames(static_cast<std::size_t>(last) + 1);
    for (EngineFrame& frame : frames) {
        frame = {vecOf(cpBodyGetPosition(body.get())),
                 vecOf(cpBodyGetVelocity(body.get())) / level.rate};
        frame.spin = cpBodyGetAngularVelocity(body.get()) / level.rate;
        cpBodyEachArbiter(body.get(), notePush, &frame.pushes);
        cpBodySetVelocity(body.get(),
                          cpvclamp(cpBodyGetVelocity(body.get()), level.cap * level.rate));
        cpSpaceStep(space.get(), 1 / level.rate);
    }
    return frames;
}

}  // namespace hillhop::test
