#include "core/jump/drawing/isometric_view.hpp"

namespace hillhop::jump {
namespace {

/// Where a shadow falls, for each px of height.
constexpr Vec2 kShadowFall{0.5, 0.08};
constexpr double kDropInFrames = 22;
constexpr double kCameraFrames = 30;
constexpr double kMostBoxSquash = 0.4;
constexpr double kMostPieceSquash = 0.5;

/// A spring's swing: it starts at 1, and dies away about 0.
double springBack(double frames) {
    return frames < 0 ? 1 : std::exp(-frames / 6) * std::cos(0.65 * frames);
}

/// A drop from 1 down to 0, with one small bounce, as `share` goes from 0 to 1.
double dropAndBounce(double share) {
    constexpr double kImpact = 0.65;
    if (share < kImpact) return 1 - square(std::max(0.0, share) / kImpact);
    const double after = std::min(1.0, (share - kImpact) / (1 - kImpact));
    return 0.35 * after * (1 - after);
}

Stance between(const Game& before, const Game& now, double blend) {
    Stance stance = now.stance;
    // Every model's pawn has a foot that is round on the ground.
    const Vec2 lean = unitOr(toGround(stance.lateral), {1, 0});
    stance.lateral = toScreen(lean);
    stance.across = toScreen(quarterTurn(lean));
    if (before.attempt != now.attempt) return stance;
    stance.foot = lerp(before.stance.foot, stance.foot, blend);
    stance.height = std::lerp(before.stance.height, stance.height, blend);
    stance.tilt -= std::remainder(stance.tilt - before.stance.tilt, 2 * kPi) * (1 - blend);
    return stance;
}

/// The parts of the lines in `guides` that lie within a convex outline.
Picture linesWithin(const Picture& guides, const Polygon& outline) {
    const Vec2 middle = middleOf(outline);
    const auto trim = [&](Vec2& from, Vec2& to) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const HalfPlane side = HalfPlane::through(
                outline[i], quarterTurn(outline[(i + 1) % outline.size()] - outline[i]));
            const HalfPlane inside = (side.distance(middle) > 0 ? side.flipped() : side).grown(0.1);
            const double first = inside.distance(from);
            const double second = inside.distance(to);
            if (first > 0 && second > 0) return false;
            if (first > 0 || second > 0)
                (first > 0 ? from : to) = lerp(from, to, first / (first - second));
        }
        return true;
    };
    Picture picture;
    for (const Shape& guide : guides.shapes) {
        const auto* line = std::get_if<shape::Line>(&guide.geometry);
        for (std::size_t i = 1; line != nullptr && i < line->points.size(); ++i) {
            Vec2 from = line->points[i - 1];
            Vec2 to = line->points[i];
            if (trim(from, to)) picture.add(guide.role, shape::Line{{from, to}}, guide.opacity);
        }
    }
    return picture;
}

/// All that a convex outline covers as it moves by `shift`.
Polygon sweptBy(Polygon outline, Vec2 shift) {
    const Polygon moved = translated(outline, shift);
    outline.insert(outline.end(), moved.begin(), moved.end());
    return convexHull(std::move(outline));
}

/// What is in view about the point midway between two boxes. It has room for the longest gap.
Rect viewAboutMidpoint(const World& world) {
    const Region top = world.topOf(0);
    double gap = std::max({world.jump.gap, world.course.gaps.to, top.separationFrom(top, kAxisR),
                           top.separationFrom(top, kAxisL)});
    Rect bounds;
    for (std::int64_t number = 1; number <= world.course.lastListed(); ++number) {
        gap = std::max(gap, world.course.listed(number, BoxField::Gap).value_or(0));
        for (const Vec2 corner : world.topOf(number).corners) bounds.include(corner);
    }
    const double height = world.piece.height;
    bounds.x = bounds.x.grown(kCos30 * gap / 2 + height + world.piece.radius);
    bounds.y.from = std::min(bounds.y.from - gap / 4 - height, -world.jump.height - height) -
                    0.3 * height - world.piece.radius;
    bounds.y.to += gap / 4 + std::max(world.box.height + 30, 0.8 * height);
    return bounds;
}

}  // namespace

void drawPrism(Picture& picture, const Region& region, Vec2 top, Vec2 base, double opacity) {
    for (const BoxEdge edge : kEdges) {
        const Vec2 facing = region.side(edge).outward;
        if (facing.y <= 0) continue;
        const Vec2 from = region.start(edge);
        const Vec2 to = region.end(edge);
        picture.add(facing.x < 0 ? Role::BoxLit : Role::BoxShaded,
                    shape::Area{{top + from, top + to, base + to, base + from}}, opacity);
    }
    picture.add(Role::BoxTop, shape::Area{translated(region.corners, top)}, opacity);
}

IsometricView::IsometricView(const World& world, const Game& before, const Game& now, double blend)
    : world_(world),
      game_(now),
      time_(static_cast<double>(now.frame) - 1 + blend),
      stance_(between(before, now, blend)),
      charge_(now.activity == Activity::Charging
                  ? std::lerp(before.charge(world), now.charge(world), blend)
                  : 0) {}

double IsometricView::dip(std::int64_t box) const {
    double pressed = box == game_.course.reached() ? std::sqrt(charge_) : 0;
    if (const std::optional<Flight>& flight = game_.flight;
        flight && box == flight->leap.start.number) {
        pressed = std::sqrt(flight->charge) * springBack(since(flight->takeoff));
    }
    return kMostBoxSquash * pressed * world_.box.height;
}

Figurine IsometricView::figurine() const {
    Stance stance = stance_;
    double squash = std::sqrt(charge_);
    if (game_.activity == Activity::Charging) stance.height -= dip(game_.course.reached());
    if (game_.activity == Activity::Flying) {
        squash = std::sqrt(game_.flight->charge) * springBack(since(game_.flight->takeoff));
        // A somersault turns about the middle, not the foot.
        const Vec2 toMiddle = kUp * (world_.piece.height / 2);
        const Vec2 shift = toMiddle - rotated(toMiddle, stance.tilt);
        stance.foot += stance.lateral * shift.x;
        stance.height -= shift.y;
    } else if (game_.activity == Activity::Ready && game_.flight) {
        const double frames = std::max(0.0, since(game_.flight->decided));
        squash = 0.4 * std::exp(-frames / 5) * std::sin(0.55 * frames);
    }
    return {world_.piece, stance, kMostPieceSquash * squash};
}

bool IsometricView::isInFrontOf(const Box& box, Vec2 footprint) const {
    const Region& top = box.top;
    const Vec2 local = footprint - box.centre;
    const auto [left, right] = std::ranges::minmax(top.corners, {}, &Vec2::x);
    const double reach = world_.piece.radius + world_.piece.height / 2;
    if (!Interval{left.x, right.x}.grown(reach).contains(local.x)) return false;
    const BoxEdge dividing = std::ranges::max(
        kEdges, {}, [&](BoxEdge edge) { return top.groundSide(edge).distance(toGround(local)); });
    return top.contains(local) || top.side(dividing).outward.y > 0;
}

void IsometricView::drawBox(Picture& picture, const Box& box, const Polygon& pieceShadow) const {
    const auto& [number, centre, region] = box;
    const bool isNew = game_.lastScored && number > game_.course.reached();
    const double arrival = isNew ? since(*game_.lastScored) / kDropInFrames : 1;
    const Vec2 raised = centre + kUp * (140 * dropAndBounce(arrival));
    const Vec2 top = raised - kUp * dip(number);
    drawPrism(picture, region, top, raised - kUp * world_.box.height, smoothstep(3 * arrival));

    Polygon shadow = translated(pieceShadow, -centre);
    for (const BoxEdge edge : kEdges) shadow = clipped(shadow, region.side(edge));
    if (!shadow.empty()) picture.add(Role::Shadow, shape::Area{translated(shadow, top)});
}

Picture IsometricView::scenery() const {
    const std::vector<Box> boxes = game_.course.boxes(world_);
    const Vec2 toFloor = -kUp * world_.box.height;
    Picture picture;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const Polygon shadow = sweptBy(translated(boxes[i].top.corners, boxes[i].centre + toFloor),
                                       kShadowFall * world_.box.height);
        const bool isNew = i == 0 && game_.lastScored;
        picture.add(Role::Shadow, shape::Area{shadow},
                    isNew ? smoothstep(since(*game_.lastScored) / kDropInFrames) : 1);
    }
    const Figurine piece = figurine();
    // While the piece stands on a box, the box's own shadow holds most of its shadow on the floor.
    const double astray = std::max(std::abs(stance_.height) / 30, std::abs(stance_.tilt) / 0.3);
    const Polygon onFloor = piece.shadow(-world_.box.height, kShadowFall);
    if (!onFloor.empty()) picture.add(Role::Shadow, shape::Area{onFloor}, smoothstep(astray));

    const double top = game_.activity == Activity::Charging ? -dip(game_.course.reached()) : 0;
    const Polygon onTops = translated(piece.shadow(top, kShadowFall), -kUp * top);
    for (const Box& box : boxes) drawBox(picture, box, onTops);
    return picture;
}

Picture IsometricView::pieceAmongBoxes(const Picture& guides) const {
    const Figurine piece = figurine();
    Picture picture = piece.draw();
    if (stance_.height > -1) return picture;

    const std::vector<Box> boxes = game_.course.boxes(world_);
    std::size_t behindPiece = 0;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (isInFrontOf(boxes[i], piece.footprint())) behindPiece = i + 1;
    }
    const Rect covered = picture.bounds();
    bool isHidden = false;
    for (const Box& box : std::span(boxes).subspan(behindPiece)) {
        Picture solid;
        drawBox(solid, box, piece.shadow(0, kShadowFall));
        if (std::ranges::none_of(solid.shapes,
                                 [&](const Shape& face) { return face.touches(covered); }))
            continue;
        const Polygon outline =
            sweptBy(translated(box.top.corners, box.centre), -kUp * world_.box.height);
        picture.append(solid);
        picture.append(linesWithin(guides, outline));
        isHidden = true;
    }
    // No box can hide what is above the tops.
    if (isHidden) picture.append(piece.draw(0));
    return picture;
}

Framing IsometricView::framing() const {
    const Leap leap = game_.course.leap(world_);
    Vec2 midpoint = (leap.start.centre + leap.target.centre) / 2.0;
    if (game_.lastScored) {
        midpoint = lerp((game_.formerStart + leap.start.centre) / 2.0, midpoint,
                        smoothstep(since(*game_.lastScored) / kCameraFrames));
    }
    const Rect view = viewAboutMidpoint(world_);
    // The camera pans after a piece that would leave the view.
    const Rect room = view.grown(-world_.piece.height);
    const Vec2 foot = stance_.foot - midpoint;
    Vec2 pan = foot - Vec2(room.x.clamp(foot.x), room.y.clamp(foot.y));
    const double crown = foot.y - stance_.height - 1.1 * world_.piece.height - world_.piece.radius;
    if (crown < view.y.from) pan.y = crown - view.y.from;
    const Rect bounds = Rect::around(midpoint + view.centre() + pan, view.size() / 2.0);
    // The wider view keeps the piece near its bottom, and has room for about five more boxes.
    const double rise = 1.1 * bounds.size().y;
    return {
        .bounds = bounds,
        .subject = stance_.foot,
        .wider = Rect{bounds.x.grown(0.35 * bounds.size().x), {bounds.y.from - rise, bounds.y.to}}};
}

}  // namespace hillhop::jump
