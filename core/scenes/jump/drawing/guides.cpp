#include "core/scenes/jump/drawing/guides.hpp"

namespace hillhop::jump {
namespace {

void addCornerHandles(std::vector<Handle>& handles, const World& world, Vec2 box) {
    const ParamId list = world.values.address("box.region").param;
    for (std::size_t i = 0; i < world.top.corners.size(); ++i) {
        handles.push_back(
            {.at = box + world.top.corners.at(i),
             .hint = Text::tr("Drag corner %1 of the region").arg(static_cast<double>(i)),
             .bindings = {{{list, ListCell{i, 0}}, {1, 0}}, {{list, ListCell{i, 1}}, {0, 1}}}});
        if (world.box.corners.empty()) handles.back().initialRows = world.cornerRows();
    }
}

}  // namespace

void drawRegion(Picture& picture, const Region& region, Vec2 box, double opacity) {
    Polygon border = translated(region.corners, box);
    border.push_back(border.front());
    picture.add(Role::Region, shape::Line{std::move(border)}, opacity);
}

void numberCorners(Picture& picture, const Region& region, Vec2 box) {
    for (std::size_t i = 0; i < region.corners.size(); ++i) {
        const Vec2 corner = region.corners.at(i);
        picture.add(Role::Region,
                    shape::Label{box + corner, Text::verbatim(std::to_string(i)), corner});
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
    const Region& top = world.top;
    const Vec2 box = leap.target;
    const Vec2 along = gaugeOf(leap.direction);
    const Vec2 toFloor = -kUp * world.box.height;
    const double widening = std::numbers::sqrt2 * kCos30;  // of a circle on the ground
    const auto middleOfEdge = [&](Edge edge) {
        return box + (top.start(edge) + top.end(edge)) / 2.0;
    };
    std::vector<Handle> handles{{.at = middleOfEdge(leap.nearEdge()) + toFloor,
                                 .hint = Text::tr("Drag the gap"),
                                 .bindings = {bound("jump.gap", along)}},
                                {.at = box + top.corners[2] + toFloor,
                                 .hint = Text::tr("Drag the box's height"),
                                 .bindings = {bound("box.height", -kUp)}},
                                {.at = leap.start + Vec2(widening * world.piece.radius, 0),
                                 .hint = Text::tr("Drag the piece's radius"),
                                 .bindings = {bound("piece.radius", {1 / widening, 0})},
                                 .tether = leap.start}};
    addCornerHandles(handles, world, box);
    if (world.box.corners.empty()) {
        handles.push_back({.at = middleOfEdge(Edge::Left),
                           .hint = Text::tr("Drag the box's length"),
                           .bindings = {bound("box.length", -2.0 * gaugeOf(Direction::Right))}});
        handles.push_back({.at = middleOfEdge(Edge::Bottom),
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

}  // namespace hillhop::jump
