#include "core/jump/judge.hpp"

namespace hillhop::jump {

Verdict judge(const Leap& leap, double radius, Vec2 point) {
    const auto& [number, centre, region] = leap.boxNearest(point);
    const Vec2 local = point - centre;
    Verdict verdict;
    verdict.inside = region.contains(local);
    verdict.d1 = std::abs(region.side(leap.farEdge()).distance(local));
    verdict.d2 = std::abs(region.side(leap.nearEdge()).distance(local));
    verdict.farIsNearer = verdict.d1 < verdict.d2 - kTie;
    verdict.edge = verdict.farIsNearer ? leap.farEdge() : leap.nearEdge();
    verdict.withinRadius = verdict.edgeDistance() < radius - kTie;
    verdict.outcome =
        verdict.inside ? leap.standingAt(point) : missAt(verdict.edge, verdict.withinRadius);
    return verdict;
}

}  // namespace hillhop::jump
