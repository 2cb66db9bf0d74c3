#include "core/hills/drawing/markings.hpp"

#include <map>

#include "core/ground/zone_map.hpp"

namespace hillhop::hills {
namespace {

Role roleOf(const Surface& surface) {
    if (surface.belt != 0) return Role::Belt;
    switch (surface.look) {
        case Surface::Look::Ice: return Role::Ice;
        case Surface::Look::Rough: return Role::Rough;
        case Surface::Look::Rubber: return Role::Rubber;
        case Surface::Look::Plain: break;
    }
    return surface.oneWay != Vec2() ? Role::OneWay : Role::PlainSurface;
}

/// Visits points of `line` in `area`, about `apart` from each other, with the line's direction.
/// They lie on a grid of the world, so that they stay put while the camera moves.
template <class Visit>
void forEachMark(const Polyline& line, const Rect& area, double apart, const Visit& visit) {
    apart = std::exp2(std::round(2 * std::log2(apart)) / 2);
    for (std::size_t i = 1; i < line.points.size(); ++i) {
        const Vec2 from = line.points[i - 1];
        const Vec2 along = line.points[i] - from;
        const int axis = std::abs(along.x) >= std::abs(along.y) ? 0 : 1;
        const Interval crossed = Interval{from[axis] + std::min(0.0, along[axis]),
                                          from[axis] + std::max(0.0, along[axis])}
                                     .within(axis == 0 ? area.x : area.y);
        for (auto mark = std::llround(std::ceil(crossed.from / apart));
             static_cast<double>(mark) * apart < crossed.to; ++mark) {
            const Vec2 at =
                from + along * ((static_cast<double>(mark) * apart - from[axis]) / along[axis]);
            if (area.contains(at)) visit(at, unitOr(along, {}));
        }
    }
}

/// 1 if a clockwise belt runs the way of the line's points, on top of a rail or outside a body.
double senseOf(const Polyline& line) {
    if (line.kind == Polyline::Kind::Rail)
        return line.points.back().x < line.points.front().x ? -1 : 1;
    double area = 0;
    for (std::size_t i = 2; i < line.points.size(); ++i)
        area += cross(line.points[i - 1] - line.points[0], line.points[i] - line.points[0]);
    return area < 0 ? -1 : 1;
}

shape::Line chevron(Vec2 at, Vec2 way) {
    return {{at - 0.5 * way + quarterTurn(way), at + 0.5 * way, at - 0.5 * way - quarterTurn(way)}};
}

}  // namespace

void drawSurface(Picture& picture, const Polyline& line, const Rect& area, double pixel) {
    const Surface& surface = *line.surface;
    const Role role = roleOf(surface);
    const double sense = senseOf(line);
    const auto addMark = [&](Role marked, shape::Line mark) {
        picture.add(marked, std::move(mark));
        picture.shapes.back().category = 1;
    };
    picture.add(role, shape::Line{line.points});
    forEachMark(line, area, (role == Role::Rough ? 7 : 24) * pixel, [&](Vec2 at, Vec2 along) {
        const Vec2 across = 5 * pixel * quarterTurn(along);
        if (role == Role::Belt)
            addMark(role, chevron(at, std::copysign(6 * pixel, sense * surface.belt) * along));
        if (role == Role::Rough) addMark(role, {{at - across, at + across}});
        if (role == Role::Ice)
            addMark(role, {{at + rotated(across, 0.9) * 1.5, at - rotated(across, 0.9) * 1.5}});
        if (surface.oneWay != Vec2() && role != Role::Rough)
            addMark(Role::OneWay,
                    chevron(at - 7 * pixel * surface.oneWay, 4 * pixel * surface.oneWay));
    });
}

void nameSurfaces(Picture& picture, const Ground& ground, const Rect& visible, double pixel) {
    if (ground.surfaces().empty()) return;
    std::map<const Surface*, std::vector<Vec2>> longest;
    for (const Polyline& line : ground.outline(visible, pixel)) {
        if (line.surface == nullptr) continue;
        std::vector<Vec2> places;
        forEachMark(line, visible, 8 * pixel,
                    [&](Vec2 at, Vec2 /*along*/) { places.push_back(at); });
        if (places.size() > longest[line.surface].size()) longest[line.surface] = std::move(places);
    }
    for (const auto& [surface, places] : longest) {
        if (!places.empty())
            picture.add(roleOf(*surface), shape::Label{places[places.size() / 2] - 8 * pixel * kUp,
                                                       Text::verbatim(surface->name), -kUp});
    }
}

void addSubpath(shape::Area& area, const std::vector<Vec2>& points) {
    const Vec2 start = (area.outline.empty() ? points : area.outline).front();
    area.outline.insert(area.outline.end(), points.begin(), points.end());
    area.outline.push_back(start);
}

void drawZones(Picture& picture, const World& world, const Rect& visible, double pixel) {
    constexpr std::size_t kMostNames = 12;
    if (!world.zoneMap) return;
    std::map<std::size_t, std::vector<std::vector<Vec2>>> outlines;
    for (Polyline& line : world.zoneMap->outline(visible.grown(4 * pixel), pixel))
        outlines[line.path].push_back(std::move(line.points));
    for (const auto& [index, subpaths] : outlines) {
        const Zone& zone = world.zones.get()[index];
        const bool isGoal = zone.kind == ZoneKind::Goal;
        const Role role = isGoal ? Role::Goal : Role::Hazard;
        shape::Area fill;
        for (const std::vector<Vec2>& points : subpaths) addSubpath(fill, points);
        picture.addTinted(role, std::move(fill.outline), 1);
        const Rect bounds = picture.shapes.back().bounds();
        for (const std::vector<Vec2>& points : subpaths) picture.add(role, shape::Line{points});
        if (outlines.size() > kMostNames) continue;
        const Rect seen{bounds.x.within(visible.x), bounds.y.within(visible.y)};
        const Text kind = isGoal ? Text::tr("Goal") : Text::tr("Hazard");
        picture.add(
            role, shape::Label{
                      seen.centre(), zone.name.empty() ? kind : Text::verbatim(zone.name), {1, 0}});
    }
}

}  // namespace hillhop::hills
