#include "core/hills/arcade/diagram.hpp"

#include "core/hills/arcade/overlays.hpp"
#include "core/params/wording.hpp"

namespace hillhop::hills {
namespace {

/// How large the construction is on screen.
enum class Room { Tight, ForDetails, ForWords };

bool hasReached(const Diagram& diagram, PhaseKind kind) {
    return diagram.construction.points > 0 && diagram.reached >= kind;
}

/// The direction from O towards the ground.
Vec2 inward(const Construction& construction) {
    return unitOr(construction.anchor - construction.centre, -kUp);
}

/// C, where the ray from O through the anchor meets the rim.
Vec2 rimPoint(const Diagram& diagram) {
    return diagram.construction.centre + diagram.radius * inward(diagram.construction);
}

void drawChord(Picture& picture, const Diagram& diagram) {
    const Construction& built = diagram.construction;
    const Vec2 down = inward(built);
    const Vec2 along = unitOr(built.b - built.a, quarterTurn(-down));
    picture.add(Role::Chord, shape::Line{{built.a, built.b}});
    picture.addPoint(Role::Chord, built.a, "A", 0.6 * down - along);
    picture.addPoint(Role::Chord, built.b, "B", 0.6 * down + along);
}

void drawAnchors(Picture& picture, const Diagram& diagram) {
    const Construction& built = diagram.construction;
    const Vec2 up = -inward(built);
    const Role role = diagram.pushesFromMidpoint ? Role::Midpoint : Role::UnusedMidpoint;
    picture.addPoint(role, built.midpoint(), "D", up + 0.8 * quarterTurn(up));
    if (!diagram.pushesFromMidpoint) {
        picture.addPoint(Role::Midpoint, built.anchor, "N", up - 0.8 * quarterTurn(up));
    }
}

/// The collision point that is furthest inside the rim.
Vec2 deepestPoint(const Diagram& diagram) {
    return std::ranges::min(diagram.points, {}, [&](Vec2 point) {
        return lengthSquared(point - diagram.construction.found);
    });
}

double depthOf(const Diagram& diagram) {
    return diagram.radius - distance(deepestPoint(diagram), diagram.construction.found);
}

bool isDetecting(const Diagram& diagram) {
    return diagram.reached == PhaseKind::Detect && !diagram.points.empty();
}

/// A dimension line from the deepest point to the rim, with a bar across each end.
void drawDepth(Picture& picture, const Diagram& diagram, Room room) {
    const Vec2 point = deepestPoint(diagram);
    const Vec2 out = unitOr(point - diagram.construction.found, -kUp);
    const Vec2 rim = point + depthOf(diagram) * out;
    const Vec2 bar = diagram.radius / 30 * quarterTurn(out);
    picture.add(Role::Correction, shape::Line{{point, rim}});
    for (const Vec2 end : {point, rim})
        picture.add(Role::Correction, shape::Line{{end - bar, end + bar}});
    if (room == Room::ForWords)
        picture.add(Role::Correction, shape::Label{rim, Text::tr("depth"), out});
}

/// The way that the ball will travel from now on, beside the chord that gave it.
void drawDirection(Picture& picture, const Diagram& diagram, Room room) {
    const Construction& built = diagram.construction;
    const double span = std::max(distance(built.a, built.b), diagram.radius / 4);
    const Vec2 up = -inward(built);
    const Vec2 middle = built.midpoint() + 0.2 * span * up;
    const Vec2 half = 0.4 * span * diagram.direction;
    picture.add(Role::Velocity, shape::Arrow{middle - half, middle + half});
    if (room == Room::ForWords)
        picture.add(Role::Chord, shape::Label{middle, Text::tr("new direction"), up});
}

void drawConstruction(Picture& picture, const Diagram& diagram, Room room) {
    const bool roomy = room != Room::Tight;
    const auto shows = [&](const Overlay& overlay, PhaseKind from) {
        return diagram.overlays.has(overlay) && hasReached(diagram, from);
    };
    const Construction& built = diagram.construction;
    const Vec2 rim = rimPoint(diagram);
    if (shows(kBeforeOverlay, PhaseKind::Correct)) {
        picture.add(Role::BodyBefore, shape::Disc{built.centre, diagram.radius});
    }
    if (roomy && shows(kRimPointOverlay, PhaseKind::Correct)) {
        picture.add(Role::Guide, shape::Line{{built.centre, rim}});
    }
    if (shows(kPointsOverlay, PhaseKind::Detect)) {
        picture.add(Role::Contact, shape::Marks{diagram.points});
    }
    if (roomy && diagram.overlays.has(kPointsOverlay) && isDetecting(diagram))
        drawDepth(picture, diagram, room);
    if (shows(kChordOverlay, PhaseKind::Chord)) drawChord(picture, diagram);
    if (roomy && diagram.reached == PhaseKind::Chord && built.points > 1 &&
        diagram.overlays.has(kChordOverlay))
        drawDirection(picture, diagram, room);
    if (roomy && shows(kRimPointOverlay, PhaseKind::Correct)) {
        picture.addPoint(Role::RimPoint, rim, "C", inward(built));
    }
    if (shows(kMidpointOverlay, PhaseKind::Correct)) drawAnchors(picture, diagram);
    if (shows(kCorrectionOverlay, PhaseKind::Correct)) {
        picture.add(Role::Correction, shape::Arrow{built.anchor - built.push, built.anchor});
    }
}

/// Where the ray from `inside` to `outside` leaves `bounds`.
Vec2 lastInside(const Rect& bounds, Vec2 inside, Vec2 outside) {
    const Vec2 move = outside - inside;
    const Vec2 room = Vec2(bounds.x.clamp(outside.x), bounds.y.clamp(outside.y)) - inside;
    const auto share = [](double part, double whole) { return whole == 0 ? 1 : part / whole; };
    return inside + move * std::min(share(room.x, move.x), share(room.y, move.y));
}

}  // namespace

void Diagram::findPoints(const std::function<std::vector<Vec2>(const Rect&)>& samplesIn) {
    const Vec2 centre = construction.found;
    points = samplesIn(Rect::around(centre, {radius, radius}));
    std::erase_if(points,
                  [&](Vec2 point) { return lengthSquared(point - centre) > square(radius); });
    // A point of the true curve is no sample.
    if (construction.points == 1 && std::ranges::count(points, construction.a) == 0)
        points.push_back(construction.a);
}

Rect Diagram::closeUp() const {
    if (construction.points == 0) return Rect::around(construction.centre, Vec2(1.5 * radius));
    Rect bounds = Rect::around(construction.anchor, Vec2(radius / 8));
    for (const Vec2 point : {construction.a, construction.b, rimPoint(*this)})
        bounds.include(point);
    const bool deep = length(construction.push) > radius / 10;
    if (deep) bounds.include(construction.centre);
    return bounds.grown(0.16 * std::max(bounds.x.size(), bounds.y.size()));
}

Text Diagram::caption() const {
    if (hasReached(*this, PhaseKind::Correct)) {
        return Text::tr("Correction %1").arg(quantity(length(construction.push), Unit::Pixels, 2));
    }
    if (reached == PhaseKind::Move || reached == PhaseKind::Slide)
        return Text::tr("After the move");
    if (reached == PhaseKind::Curve) return Text::tr("Ground between the samples");
    if (reached > PhaseKind::Correct) return Text::tr("Taken back");
    if (isDetecting(*this))
        return Text::tr("%1 deep").arg(quantity(depthOf(*this), Unit::Pixels, 2));
    return Text::tr("Collision points: %1").arg(static_cast<double>(points.size()));
}

void Diagram::drawOverScene(Picture& picture, double pixel) const {
    constexpr double kRoomyPixels = 45;
    drawConstruction(picture, *this,
                     radius > kRoomyPixels * pixel ? Room::ForDetails : Room::Tight);
    if (overlays.has(kCentreOverlay)) {
        picture.addPoint(Role::Centre, construction.centre, "O", -inward(construction));
    }
}

void Diagram::drawMagnified(Inset& inset) const {
    const bool pushed = hasReached(*this, PhaseKind::Correct);
    const Vec2 centre = construction.centre;
    inset.picture.add(held ? Role::BodyHeld : Role::Body,
                      shape::Disc{pushed ? centre + construction.push : centre, radius}, 0.55);
    drawConstruction(inset.picture, *this, Room::ForWords);
    if (!overlays.has(kCentreOverlay)) return;
    const Vec2 aside = quarterTurn(inward(construction));
    if (inset.bounds.contains(centre)) {
        inset.picture.addPoint(Role::Centre, centre, "O", aside);
    } else if (pushed) {
        const Vec2 edge = lastInside(inset.bounds, construction.anchor, centre);
        inset.picture.add(Role::Centre, shape::Label{edge, Text::tr("to O"), aside});
    }
}

Rect boundsOfStep(const ArcadeState& before, const ArcadeState& now, double radius) {
    Rect bounds;
    bounds.include(before.centre);
    bounds.include(now.centre);
    return bounds.grown(1.5 * radius + 0.15 * distance(before.centre, now.centre));
}

void drawStepOver(Inset& inset, const ArcadeState& before, const ArcadeState& now, double radius) {
    Picture& picture = inset.picture;
    for (const ArcadeState* state : {&before, &now}) {
        const Vec2 side = state == &now ? -kUp : kUp;
        picture.add(Role::Body, shape::Disc{state->centre, radius}, state == &now ? 1 : 0.55);
        picture.add(
            Role::Centre,
            shape::Label{state->centre + radius * side,
                         Text::tr("frame %1").arg(static_cast<double>(state->frame)), side});
    }
    picture.add(Role::Velocity, shape::Arrow{before.centre, now.centre});
    inset.title = Text::tr("Stepped over the ground");
}

}  // namespace hillhop::hills
