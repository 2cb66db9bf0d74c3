#pragma once

#include <algorithm>
#include <chrono>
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

/// The seconds that 200 calls of `step` take.
template <class Step>
double timeOfSteps(const Step& step) {
    const auto start = std::chrono::steady_clock::now();
    for (int frame = 0; frame < 200; ++frame) step();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double medianOf(std::vector<double> ratios) {
    std::ranges::sort(ratios);
    return ratios[ratios.size() / 2];
}

std::unique_ptr<Peer> box2dPeer(const Scene& scene);
std::unique_ptr<Peer> chipmunkPeer(const Scene& scene);

}  // namespace hillhop::test
