#include "core/jump/drawing/guides.hpp"

namespace hillhop::jump {
namespace {

void addCornerHandles(std::vector<Handle>& handles, const World& world, const Box& box) {
    const ParamId list = world.values.address("box.region").param;
    for (std::size_t i = 0; i < box.top.corners.size(); ++i) {
        handles.push_back(
            {.at = box.centre + box.top.corners.at(i),
             .hint = Text::tr("Drag corner %1 of the region").arg(static_cast<double>(i)),
             .bindings = {{{list, ListCell{i, 0}}, {1, 0}}, {{list, ListCell{i, 1}}, {0, 1}}}});
        if (world.box.corners.empty()) handles.back().initialRows = world.cornerRows();
    }
}

}  // namespace

void drawRegion(Picture& picture, const Box& box, double opacity) {
    Polygon border = translated(box.top.corners, box.centre);
    border.push_back(border.front());
    picture.add(Role::Region, shape::Line{std::move(border)}, opacity);
}

void numberCorners(Picture& picture, const Box& box) {
    for (std::size_t i = 0; i < box.top.corners.size(); ++i) {
        const Vec2 corner = box.top.corners.at(i);
        picture.add(Role::Region,
                    shape::Label{box.centre + corner, Text::verbatim(std::to_string(i)), corner});
    }
}

void drawArc(Picture& picture, const World& world, const Flight& flight) {
    constexpr int kSegments = 48;
    std::vector<Vec2> points;
    for (int i = 0; i <= kSegments; ++i) {
        const double share = static_cast<double>(i) / kSegments;
        points.push_back(lerp(flight.from, flight.to, share) + kUp * arcHeight(world, share));
    }
    picture.add(Role::PathAhead, shape::Line{std::move(points)});
}

std::vector<Handle> handlesOf(const World& world, const Game& game, const Leap& leap) {
    // Handles would be in the way of a player, who holds the button anywhere.
    const bool scripted = game.flight && game.flight->scripted;
    if (!scripted &&
        (game.flight || game.course.reached() > 0 || game.activity == Activity::Charging))
        return {};

    const auto bound = [&](std::string_view key, Vec2 gradient) {
        return Binding{world.values.address(key), gradient};
    };
    const Region& top = leap.target.top;
    const Vec2 box = leap.target.centre;
    const Vec2 along = gaugeOf(leap.direction);
    const Vec2 toFloor = -kUp * world.box.height;
    const double widening = std::numbers::sqrt2 * kCos30;  // a ground circle's stretch on screen
    std::vector<Handle> handles{{.at = box + top.middleOf(leap.nearEdge()) + toFloor,
                                 .hint = Text::tr("Drag the gap"),
                                 .bindings = {bound("jump.gap", along)}},
                                {.at = box + top.corners[2] + toFloor,
                                 .hint = Text::tr("Drag the box's height"),
                                 .bindings = {bound("box.height", -kUp)}},
                                {.at = leap.start.centre + Vec2(widening * world.piece.radius, 0),
                                 .hint = Text::tr("Drag the piece's radius"),
                                 .bindings = {bound("piece.radius", {1 / widening, 0})},
                                 .tether = leap.start.centre}};
    addCornerHandles(handles, world, leap.target);
    if (world.box.corners.empty()) {
        handles.push_back({.at = box + top.middleOf(BoxEdge::Left),
                           .hint = Text::tr("Drag the box's length"),
                           .bindings = {bound("box.length", -2.0 * gaugeOf(Direction::Right))}});
        handles.push_back({.at = box + top.middleOf(BoxEdge::Bottom),
                           .hint = Text::tr("Drag the box's width"),
                           .bindings = {bound("box.width", -2.0 * gaugeOf(Direction::Left))}});
    }
    if (scripted) {
        handles.push_back({.at = game.flight->to,
                           .hint = Text::tr("Drag the landing point"),
                           .bindings = {bound("jump.distance", along),
                                        bound("jump.offset", gaugeOf(turned(leap.direction)))}});
    }
    return handles;
}

void drawChargeMeter(Picture& picture, const World& world, const Game& game,
                     std::optional<FrameRange> window, double millis) {
    const Leap leap = game.course.leap(world);
    // The meter stands behind the piece, where nothing else goes.
    const double side = axisOf(leap.direction).x > 0 ? -1 : 1;
    const double reach = std::ranges::max(leap.start.top.corners, {}, &Vec2::x).x;
    const Vec2 foot =
        leap.start.centre +
        Vec2(side * (std::max(reach, 2 * world.piece.radius) + 22), 0.5 * world.box.height);
    const double height = std::max(150.0, 1.5 * world.piece.height);
    const auto shareAt = [&](double hold) {
        return std::clamp(hold * world.jump.rate / world.jump.max, 0.0, 1.0);
    };
    const auto bar = [&](double from, double to, double half) {
        const Vec2 low = foot + from * height * kUp;
        const Vec2 high = foot + to * height * kUp;
        const Vec2 aside(half, 0);
        return shape::Area{{low - aside, low + aside, high + aside, high - aside}};
    };
    picture.add(Role::Meter, bar(0, 1, 8));
    if (window) {
        const double from = shareAt(static_cast<double>(window->from) - 0.5);
        const double to = shareAt(static_cast<double>(window->to) + 0.5);
        picture.add(Role::MeterWindow, bar(from, to, 11));
        picture.add(Role::Region,
                    shape::Label{foot + height * kUp, Text::tr("%1 ms").arg(millis, 0)});
    }
    picture.add(Role::MeterLevel, bar(0, game.charge(world), 4));
}

namespace {

constexpr auto kLandsTint = static_cast<std::size_t>(Outcome::Landed);
constexpr auto kTopplesTint = static_cast<std::size_t>(Outcome::Top);  // clear on a dark sky

bool hasZone(const Picture& zones, Outcome outcome) {
    return std::ranges::any_of(
        zones.shapes, [&](const Shape& zone) { return Outcome{zone.category} == outcome; });
}

}  // namespace

std::vector<TintKey> keyOf(const Picture& zones) {
    std::vector<TintKey> key;
    for (std::size_t i = 0; i < kOutcomeNames.size(); ++i) {
        if (hasZone(zones, Outcome{i})) key.push_back({i, labelOf(Outcome{i})});
    }
    return key;
}

Picture aimingZones(const Picture& zones, const World& world, const Leap& leap) {
    const double reach = world.piece.radius;
    const Box& target = leap.target;
    const auto topplesOver = [&](BoxEdge edge) { return hasZone(zones, missAt(edge, true)); };
    Picture picture;
    for (const Shape& zone : zones.shapes) {
        const auto isItsTopple = [&](BoxEdge edge) {
            return missAt(edge, true) == Outcome{zone.category};
        };
        if (std::ranges::none_of(kEdges, isItsTopple)) continue;
        Polygon near = translated(
            clipped(std::get<shape::Area>(zone.geometry).outline, leap.territoryOf(leap.target)),
            -target.centre);
        for (const BoxEdge edge : kEdges)
            near = clipped(near, target.top.side(edge).grown(topplesOver(edge) ? reach : 0));
        if (areaOf(near) > 1e-6 && leap.isNearerTarget(target.centre + middleOf(near)))
            picture.addTint(translated(near, target.centre), kTopplesTint);
    }
    // A zone may run on under the top.
    const Polygon top = translated(target.top.corners, target.centre);
    picture.add(Role::BoxTop, shape::Area{top});
    picture.addTint(top, kLandsTint);
    return picture;
}

std::vector<TintKey> aimingKey() {
    return {{kLandsTint, Text::tr("Lands here")}, {kTopplesTint, Text::tr("Topples here")}};
}

}  // namespace hillhop::jump
