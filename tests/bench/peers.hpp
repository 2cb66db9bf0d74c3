#pragma once

#include <memory>

#include "core/sim/timeline/scene.hpp"

// The engines as a game would use them: the whole course built once from 8 px facets, one step a
// frame, no sleeping. Building is not timed.
namespace hillhop::test {

class Peer {
public:
    virtual ~Peer() = default;

    virtual void step(double gravity) = 0;
    [[nodiscard]] virtual Vec2 centre() const = 0;
};

std::unique_ptr<Peer> box2dPeer(const Scene& scene);
std::unique_ptr<Peer> chipmunkPeer(const Scene& scene);

}  // namespace hillhop::test
