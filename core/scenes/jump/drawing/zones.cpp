#include "core/scenes/jump/drawing/zones.hpp"

namespace hillhop::jump {
namespace {

/// The side of the plane that is judged against `box`.
HalfPlane territoryOf(const Leap& leap, Vec2 box) {
    const Vec2 along = gaugeOf(leap.direction);
    return HalfPlane::through((leap.start + leap.target) / 2.0,
                              box == leap.target ? -along : along);
}

/// In several places, since a box or the piece may hide any one. Only the first that fits is shown.
void nameZone(Picture& picture, const Polygon& cell, std::size_t outcome) {
    if (cell.empty()) return;
    const auto nameAt = [&](Vec2 place) {
        picture.add(Role::Guide,
                    shape::Label{place, Text::verbatim(kOutcomeNames.at(outcome)), {}});
    };
    nameAt(middleOf(cell));
    for (const Vec2 corner : cell) nameAt(lerp(middleOf(cell), corner, 0.5));
}

/// Cuts each box's territory along `cuts`, which are relative to the box and include every
/// boundary between outcomes, and tints each cell by the outcome at its middle.
template <class Classify>
void drawCells(Picture& picture, const World& world, const Leap& leap,
               const std::vector<HalfPlane>& cuts, const Classify& classify) {
    std::array<Polygon, kOutcomeNames.size()> largest;
    for (const Vec2 box : {leap.start, leap.target}) {
        std::vector<Polygon> cells{
            translated(clipped(sheetOf(world, leap), territoryOf(leap, box)), -box)};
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
            picture.addZone(cell, outcome);
            if (box == leap.target && areaOf(cell) > areaOf(largest.at(outcome)))
                largest.at(outcome) = cell;
        }
    }
    for (auto i = static_cast<std::size_t>(Outcome::Right); i < largest.size(); ++i)
        nameZone(picture, largest.at(i), i);
}

/// The part of the ring between `inner` and `outer` px from the region that is named after `edge`.
Polygon ringAt(const Region& region, Edge edge, double inner, double outer) {
    const Vec2 normal = region.groundSide(edge).outward;
    // Beyond a corner two edges tie, and the first in their order takes it.
    const auto turnTo = [&](Edge neighbour, bool takesCorner) {
        const Vec2 other = region.groundSide(neighbour).outward;
        return takesCorner ? std::atan2(cross(normal, other), dot(normal, other)) : 0;
    };
    const double before = turnTo(Edge::Top, edge == Edge::Right);
    const double after =
        turnTo(kEdges.at((static_cast<std::size_t>(edge) + 1) % 4), edge != Edge::Top);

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

Polygon sheetOf(const World& world, const Leap& leap) {
    Rect ground;
    for (const Vec2 corner : world.top.corners) {
        ground.include(toGround(leap.start + corner));
        ground.include(toGround(leap.target + corner));
    }
    const auto [u, v] = ground.grown(1.2 * world.piece.radius + 45);
    return {toScreen({u.from, v.from}), toScreen({u.to, v.from}), toScreen({u.to, v.to}),
            toScreen({u.from, v.to})};
}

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

void drawRigidZones(Picture& picture, const World& world, const Leap& leap) {
    const double radius = world.piece.radius;
    const double outer = 1.2 * radius + 45;
    for (const Vec2 box : {leap.start, leap.target}) {
        const auto add = [&](const Polygon& local, Outcome outcome) {
            picture.addZone(clipped(translated(local, box), territoryOf(leap, box)),
                            static_cast<std::size_t>(outcome));
        };
        for (const Edge edge : kEdges) {
            add(ringAt(world.top, edge, 0, radius), missAt(edge, true));
            add(ringAt(world.top, edge, radius, outer), missAt(edge, false));
        }
    }
}

}  // namespace hillhop::jump
