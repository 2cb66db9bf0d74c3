#include "core/ground/paths/path_ground.hpp"

namespace hillhop {

// The part of PathGround that lets a ball through one-way surfaces. A ball that touches a side
// which does not face the surface's way enters its gate, and meets none of that until it is clear
// again.

namespace {

/// In px. A ball is clear of a gate when its rim is this far from it.
constexpr double kClearOfGate = 1e-7;
/// In px. A ball that is put down no deeper than this is on a gate, and not in it.
constexpr double kOnGate = 1e-6;

bool holds(Passage::Gate entered, Passage::Gate gate) {
    return gate != 0 && (entered == gate || entered == Passage::kEveryGate);
}

void enter(Passage& passage, Passage::Gate gate) {
    for (Passage::Gate& entered : passage.gates) {
        if (entered == 0) entered = gate;
        if (gate == 0 || holds(entered, gate)) return;
    }
    passage.gates = {Passage::kEveryGate};
}

}  // namespace

Passage::Gate PathGround::gateOf(const Chain& chain) const {
    if (oneWayOf(chain) == Vec2()) return 0;
    return static_cast<Passage::Gate>(1 + chain.firstJoined % (Passage::kEveryGate - 1));
}

bool PathGround::isInGateOf(const Passage& passage, std::size_t span) const {
    const Passage::Gate gate = gateOf(index_->chainOf(span));
    return std::ranges::any_of(passage.gates,
                               [gate](Passage::Gate entered) { return holds(entered, gate); });
}

bool PathGround::letIn(Passage& passage, const ClosestPoint& point, Vec2 outward) const {
    const auto span = static_cast<std::size_t>(point.segment);
    if (faces(span, outward)) return false;
    enter(passage, gateOf(index_->chainOf(span)));
    return true;
}

double PathGround::leaveGates(Passage& passage, Vec2 centre) const {
    double shallowest = kInfinity;
    std::size_t kept = 0;
    for (const Passage::Gate entered : std::exchange(passage.gates, {})) {
        if (entered == 0) break;
        const auto isEntered = [&](const Chain& chain) { return holds(entered, gateOf(chain)); };
        std::optional<double> depth;
        index_->forEachClosestPoint(centre, radius_ + kClearOfGate, [&](const PathPoint& closest) {
            if (isEntered(index_->chainOf(closest.span)))
                depth = std::max(depth.value_or(0), radius_ - closest.distance);
        });
        if (!depth && index_->contains(centre, isEntered)) depth = 2 * radius_;
        if (!depth) continue;
        passage.gates.at(kept++) = entered;
        shallowest = std::min(shallowest, *depth);
    }
    return shallowest;
}

void PathGround::followGates(Passage& passage, Vec2 centre) const {
    leaveGates(passage, centre);
    forEachClosestPoint(centre, radius_, passage, [&](const ClosestPoint& closest) {
        letIn(passage, closest, centre - closest.at);
    });
}

Passage PathGround::passageAt(Vec2 centre) const {
    Passage passage;
    if (!hasGates_) return passage;
    index_->forEachClosestPoint(centre, radius_ - kOnGate, [&](const PathPoint& closest) {
        enter(passage, gateOf(index_->chainOf(closest.span)));
    });
    // A body that is around the ball has a span above it.
    index_->tree().forEachIn({{centre.x, centre.x}, {-kInfinity, centre.y}}, [&](std::size_t span) {
        const Chain& above = index_->chainOf(span);
        const Passage::Gate gate = gateOf(above);
        if (gate != 0 && above.bounds.contains(centre) &&
            index_->contains(centre, [&](const Chain& chain) { return gateOf(chain) == gate; }))
            enter(passage, gate);
    });
    return passage;
}

}  // namespace hillhop
