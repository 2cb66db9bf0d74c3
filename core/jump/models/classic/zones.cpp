#include "core/jump/models/classic/zones.hpp"

namespace hillhop::jump {
namespace {

/// The part of the plane that is drawn on: both boxes, and some way around them.
Polygon zonedAreaOf(const World& world, const Leap& leap) {
    Rect ground;
    for (const Box& box : {leap.start, leap.target}) {
        for (const Vec2 corner : box.top.corners) ground.include(toGround(box.centre + corner));
    }
    const auto [u, v] = ground.grown(1.2 * world.piece.radius + 45);
    return {toScreen({u.from, v.from}), toScreen({u.to, v.from}), toScreen({u.to, v.to}),
            toScreen({u.from, v.to})};
}

/// Every boundary between outcomes, from the box's centre. The box hides what lies inside its
/// region, so that needs no cuts: each one slows painting.
std::vector<HalfPlane> boundariesOf(const Region& top, const Leap& leap, double radius) {
    const HalfPlane far = top.side(leap.farEdge());
    const HalfPlane near = top.side(leap.nearEdge());
    std::vector<HalfPlane> cuts{far.grown(radius), far.grown(-radius), near.grown(radius),
                                near.grown(-radius)};
    for (const double sign : {1, -1}) {
        const Vec2 outward = far.outward + sign * near.outward;
        const double size = length(outward);
        if (size > 1e-9) cuts.push_back({outward / size, (far.offset + sign * near.offset) / size});
    }
    return cuts;
}

std::vector<Polygon> cellsOf(const Polygon& area, const std::vector<HalfPlane>& cuts) {
    std::vector<Polygon> cells{area};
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
    return cells;
}

}  // namespace

Picture classicZones(const World& world, const Leap& leap) {
    const double radius = world.piece.radius;
    Picture picture;
    for (const Box& box : {leap.start, leap.target}) {
        const Polygon territory = clipped(zonedAreaOf(world, leap), leap.territoryOf(box));
        for (const Polygon& local :
             cellsOf(translated(territory, -box.centre), boundariesOf(box.top, leap, radius))) {
            const Polygon cell = translated(local, box.centre);
            const Verdict verdict = judge(leap, radius, middleOf(cell));
            picture.addTint(cell,
                            static_cast<std::size_t>(missAt(verdict.edge, verdict.withinRadius)));
        }
    }
    return picture;
}

}  // namespace hillhop::jump
