#include "core/jump/models/rigid/zones.hpp"

namespace hillhop::jump {
namespace {

/// The part of the ring between `inner` and `outer` px from the region that is named after `edge`.
Polygon ringAt(const Region& region, BoxEdge edge, double inner, double outer) {
    const Vec2 normal = region.groundSide(edge).outward;
    // Two edges share the turn round their corner equally.
    const auto halfTurnTo = [&](std::size_t edgesOn) {
        const BoxEdge neighbour = kEdges.at((static_cast<std::size_t>(edge) + edgesOn) % 4);
        const Vec2 other = region.groundSide(neighbour).outward;
        return angleBetween(normal, other) / 2;
    };
    const double before = halfTurnTo(3);
    const double after = halfTurnTo(1);

    constexpr int kSteps = 8;
    Polygon outline;
    for (const double away : {inner, outer}) {
        const auto add = [&](Vec2 corner, double turn) {
            outline.push_back(corner + toScreen(away * rotated(normal, turn)));
        };
        std::ranges::reverse(outline);
        for (int step = kSteps; step >= 0; --step) add(region.start(edge), before * step / kSteps);
        for (int step = 0; step <= kSteps; ++step) add(region.end(edge), after * step / kSteps);
    }
    return outline;
}

}  // namespace

Picture rigidZones(const World& world, const Leap& leap) {
    const double radius = world.piece.radius;
    const double outer = 1.2 * radius + 45;
    Picture picture;
    for (const Box& box : {leap.start, leap.target}) {
        const auto add = [&](const Polygon& local, Outcome outcome) {
            picture.addTint(clipped(translated(local, box.centre), leap.territoryOf(box)),
                            static_cast<std::size_t>(outcome));
        };
        for (const BoxEdge edge : kEdges) {
            add(ringAt(box.top, edge, 0, radius), missAt(edge, true));
            add(ringAt(box.top, edge, radius, outer), missAt(edge, false));
        }
    }
    return picture;
}

}  // namespace hillhop::jump
