#include "core/scenes/jump/drawing/zone_key.hpp"

namespace hillhop::jump {
namespace {

constexpr auto kLandsTint = static_cast<std::size_t>(Outcome::Drop);
constexpr auto kTopplesTint =
    static_cast<std::size_t>(Outcome::Top);  // it stays clean on a dark sky

bool hasZone(const Picture& zones, Outcome outcome) {
    return std::ranges::any_of(
        zones.shapes, [&](const Shape& zone) { return Outcome{zone.category} == outcome; });
}

}  // namespace

std::vector<ZoneKey> keyOf(const Picture& zones) {
    std::vector<ZoneKey> key;
    for (std::size_t i = 0; i < kOutcomeNames.size(); ++i) {
        if (hasZone(zones, Outcome{i})) key.push_back({i, labelOf(Outcome{i})});
    }
    return key;
}

Picture aimingZones(const Picture& zones, const World& world, const Leap& leap) {
    const double reach = world.piece.radius;
    const auto topplesOver = [&](Edge edge) { return hasZone(zones, missAt(edge, true)); };
    Picture picture;
    for (const Shape& zone : zones.shapes) {
        const auto isItsTopple = [&](Edge edge) {
            return missAt(edge, true) == Outcome{zone.category};
        };
        if (std::ranges::none_of(kEdges, isItsTopple)) continue;
        Polygon near = translated(
            clipped(std::get<shape::Area>(zone.geometry).outline, leap.territoryOf(leap.target)),
            -leap.target);
        for (const Edge edge : kEdges)
            near = clipped(near, world.top.side(edge).grown(topplesOver(edge) ? reach : 0));
        if (areaOf(near) > 1e-6 && leap.isNearerTarget(leap.target + middleOf(near)))
            picture.addZone(translated(near, leap.target), kTopplesTint);
    }
    // A zone may run on under the top.
    const Polygon top = translated(world.top.corners, leap.target);
    picture.add(Role::BoxTop, shape::Area{top});
    picture.addZone(top, kLandsTint);
    return picture;
}

std::vector<ZoneKey> aimingKey() {
    return {{kLandsTint, Text::tr("Lands here")}, {kTopplesTint, Text::tr("Topples here")}};
}

}  // namespace hillhop::jump
