#include "core/scenes/jump/drawing/side_view.hpp"

#include "core/scenes/jump/drawing/overlays.hpp"

namespace hillhop::jump {

Inset SideView::draw(const World& world, const DrawRequest& request) const {
    const double radius = world.piece.radius;
    const double height = world.piece.height;
    const double floor = world.box.height;
    const auto shown = [this](Polygon points) {
        for (Vec2& point : points) point.x = mirrored ? -point.x : point.x;
        return points;
    };
    const auto onPiece = [&](double side, double up) { return foot + rotated({side, -up}, tilt); };
    const Polygon piece = shown({onPiece(-radius, 0), onPiece(radius, 0), onPiece(radius, height),
                                 onPiece(-radius, height)});

    Inset inset{.title = Text::tr("Side view")};
    for (const Vec2 corner :
         shown({{-std::min(depth, 2 * radius), -height}, {height + 2 * radius, floor}}))
        inset.bounds.include(corner);
    for (const Vec2 corner : piece) inset.bounds.include(corner);
    inset.bounds = inset.bounds.grown(0.1 * height);

    Picture& picture = inset.picture;
    const Rect wide = inset.bounds.grown(4 * length(inset.bounds.size()));
    picture.add(Role::Shadow, shape::Area{{{wide.x.from, floor},
                                           {wide.x.to, floor},
                                           {wide.x.to, wide.y.to},
                                           {wide.x.from, wide.y.to}}});
    picture.add(Role::BoxLit,
                shape::Area{shown({{-depth, 0}, {0, 0}, {0, floor}, {-depth, floor}})});
    picture.add(Role::PieceLit, shape::Area{piece}, 0.6);
    if (hasMass && request.shows(kMassOverlay)) {
        const Vec2 mass = shown({onPiece(0, height / 2)}).front();
        picture.add(Role::Guide, shape::Line{{mass, {mass.x, floor}}});
        picture.add(Role::Mass, shape::Marks{{mass}});
    }
    if (request.shows(kContactsOverlay)) picture.add(Role::Contact, shape::Marks{shown(contacts)});
    if (pivot && request.shows(kPivotOverlay)) {
        const Vec2 at = shown({*pivot}).front();
        picture.add(Role::RimPoint, shape::Marks{{at}});
        picture.add(Role::RimPoint, shape::Label{at, Text::tr("pivot"), {mirrored ? 1 : -1, 1}});
    }
    return inset;
}

}  // namespace hillhop::jump
