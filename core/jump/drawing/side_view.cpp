#include "core/jump/drawing/side_view.hpp"

#include "core/jump/drawing/figurine.hpp"
#include "core/jump/drawing/overlays.hpp"

namespace hillhop::jump {
namespace {

Figurine pieceIn(const SideView& view, const World& world) {
    const double sense = view.mirrored ? -1 : 1;
    return {world.piece,
            {.foot = {sense * view.foot.x, 0},
             .height = -view.foot.y,
             .tilt = view.tilt,
             .lateral = {sense, 0},
             .across = {}}};
}

}  // namespace

bool SideView::sinksThroughFloor(const World& world) const {
    return !isSimulated && pieceIn(*this, world).lowestHeight() < -world.box.height - 1;
}

Inset SideView::draw(const World& world, const DrawRequest& request) const {
    const double radius = world.piece.radius;
    const double height = world.piece.height;
    const double floor = world.box.height;
    const auto shown = [this](Polygon points) {
        for (Vec2& point : points) point.x = mirrored ? -point.x : point.x;
        return points;
    };
    const Figurine piece = pieceIn(*this, world);

    Inset inset{.title = isSimulated ? Text::tr("Side view: the dashed block is simulated")
                                     : Text::tr("Side view: a scripted fall")};
    for (const Vec2 corner : shown({{-std::min(depth, 2 * radius), -height},
                                    {height + 2 * radius, floor + (isSimulated ? 0 : radius)}}))
        inset.bounds.include(corner);
    for (const Vec2 corner : piece.block()) inset.bounds.include(corner);
    inset.bounds = inset.bounds.grown(0.1 * height);

    Picture& picture = inset.picture;
    const Rect wide = inset.bounds.grown(4 * length(inset.bounds.size()));
    const Polygon ground{
        {wide.x.from, floor}, {wide.x.to, floor}, {wide.x.to, wide.y.to}, {wide.x.from, wide.y.to}};
    picture.add(Role::BoxLit,
                shape::Area{shown({{-depth, 0}, {0, 0}, {0, floor}, {-depth, floor}})});
    if (isSimulated) picture.add(Role::BodyBefore, shape::Area{piece.block()});
    picture.append(piece.draw());
    // The floor is drawn over any part of the piece that a scripted fall pushes through it.
    picture.add(Role::Floor, shape::Area{ground});
    if (sinksThroughFloor(world)) {
        picture.add(Role::Band, shape::Label{{inset.bounds.x.middle(), inset.bounds.y.from + 1},
                                             Text::tr("The script ignores the floor"),
                                             -kUp});
    }
    if (isSimulated && request.shows(kMassOverlay)) {
        const Vec2 mass = middleOf(piece.block());
        picture.add(Role::Guide, shape::Line{{mass, {mass.x, floor}}});
        picture.add(Role::Mass, shape::Marks{{mass}});
    }
    if (request.shows(kContactsOverlay)) picture.add(Role::Contact, shape::Marks{shown(contacts)});
    if (pivot && request.shows(kPivotOverlay))
        picture.add(Role::RimPoint, shape::Marks{shown({*pivot})});
    return inset;
}

}  // namespace hillhop::jump
