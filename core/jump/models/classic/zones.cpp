#include "core/jump/models/classic/zones.hpp"

namespace hillhop::jump {
namespace {

/// The part of the plane that is drawn on: both boxes, and some way around them.
Polygon zonedAreaOf(const World& world, const Leap& leap) {
    Rect ground;
    for (const Vec2 corner : world.top.corners) {
        ground.include(toGround(leap.start + corner));
        ground.include(toGround(leap.target + corner));
    }
    const auto [u, v] = ground.grown(1.2 * world.piece.radius + 45);
    return {toScreen({u.from, v.from}), toScreen({u.to, v.from}), toScreen({u.to, v.to}),
            toScreen({u.from, v.to})};
}

/// Cuts each box's territory along `cuts`, which are relative to the box and include every
/// boundary between outcomes, and tints each cell by the outcome at its middle.
template <class Classify>
void drawCells(Picture& picture, const World& world, const Leap& leap,
               const std::vector<HalfPlane>& cuts, const Classify& classify) {
    for (const Vec2 box : {leap.start, leap.target}) {
        std::vector<Polygon> cells{
            translated(clipped(zonedAreaOf(world, leap), leap.territoryOf(box)), -box)};
        for (const HalfPlane& cut : cuts) {
            std::vector<Polygon> halves;
            for (const Polygon& cell : cells) {
                for (const HalfPlane& side : {cut, cut.flipped()}) {
                    Polygon half = clipped(cell, side);
                    if (areaOf(half) > 1e-6) halves.push_back(std::move(half));
                }
            }
            cells = std::move(halves);
        }
        for (const Polygon& local : cells) {
            const Polygon cell = translated(local, box);
            const auto outcome = static_cast<std::size_t>(classify(middleOf(cell)));
            picture.addTint(cell, outcome);
        }
    }
}

}  // namespace

void drawClassicZones(Picture& picture, const World& world, const Leap& leap) {
    const double radius = world.piece.radius;
    const HalfPlane far = world.top.side(leap.farEdge());
    const HalfPlane near = world.top.side(leap.nearEdge());
    std::vector<HalfPlane> cuts{far.grown(radius), far.grown(-radius), near.grown(radius),
                                near.grown(-radius)};
    for (const double sign : {1, -1}) {
        const Vec2 outward = far.outward + sign * near.outward;
        const double size = length(outward);
        if (size > 1e-9) cuts.push_back({outward / size, (far.offset + sign * near.offset) / size});
    }
    // The box hides what lies inside its region, so that needs no cuts: each one slows painting.
    drawCells(picture, world, leap, cuts, [&](Vec2 point) {
        const Verdict verdict = judge(world.top, radius, leap, point);
        return missAt(verdict.edge, verdict.withinRadius);
    });
}

}  // namespace hillhop::jump
