#include "core/adapters/box2d/engine.hpp"
#include "core/base/errors.hpp"

// Takes the place of the rest of this folder when HILLHOP_BOX2D is off.
namespace hillhop::box2d {

void requireEngine() {
    throw InputError("model", Text::tr("this model needs Box2D, and hillhop was built without it"));
}

std::unique_ptr<Engine> blockOnLedge(const BlockScene& /*scene*/, const Body& /*block*/) {
    requireEngine();
    return nullptr;
}

std::unique_ptr<Engine> ballOnGround(const BallScene& /*scene*/, const Body& /*ball*/) {
    requireEngine();
    return nullptr;
}

}  // namespace hillhop::box2d
