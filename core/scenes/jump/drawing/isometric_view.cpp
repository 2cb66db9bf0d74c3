#include "core/scenes/jump/drawing/isometric_view.hpp"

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
    if (before.attempt != now.attempt) return stance;
    stance.foot = lerp(before.stance.foot, stance.foot, blend);
    stance.height = std::lerp(before.stance.height, stance.height, blend);
    stance.tilt -= std::remainder(stance.tilt - before.stance.tilt, 2 * kPi) * (1 - blend);
    return stance;
}

}  // namespace

IsometricView::IsometricView(const World& world, PieceShape shape, const Game& before,
                             const Game& now, double blend)
    : world_(world),
      shape_(shape),
      game_(now),
      time_(static_cast<double>(now.frame) - 1 + blend),
      stance_(between(before, now, blend)),
      charge_(now.activity == Activity::Charging
                  ? std::lerp(before.charge(world), now.charge(world), blend)
                  : 0) {}

double IsometricView::dip(Vec2 centre) const {
    double pressed = centre == game_.course.leap().start ? std::sqrt(charge_) : 0;
    if (const std::optional<Flight>& flight = game_.flight;
        flight && centre == flight->leap.start) {
        pressed = std::sqrt(flight->charge) * springBack(since(flight->takeoff));
    }
    return kMostBoxSquash * pressed * world_.box.height;
}

Figurine IsometricView::figurine() const {
    Stance stance = stance_;
    double squash = std::sqrt(charge_);
    if (game_.activity == Activity::Charging) stance.height -= dip(game_.course.leap().start);
    if (game_.activity == Activity::Flying) {
        squash = std::sqrt(game_.flight->charge) * springBack(since(game_.flight->takeoff));
        // A somersault turns about the middle, not the foot.
        const Vec2 toMiddle = kUp * (world_.piece.height / 2);
        const Vec2 shift = toMiddle - rotated(toMiddle, stance.tilt);
        stance.foot.x += shift.x;
        stance.height -= shift.y;
    } else if (game_.activity == Activity::Ready && game_.flight) {
        const double frames = std::max(0.0, since(game_.flight->decided));
        squash = 0.4 * std::exp(-frames / 5) * std::sin(0.55 * frames);
    }
    return {world_, shape_, stance, kMostPieceSquash * squash};
}

bool IsometricView::isInFrontOf(Vec2 box, Vec2 footprint) const {
    const Region& top = world_.top;
    const Vec2 local = footprint - box;
    const auto [left, right] = std::ranges::minmax(top.corners, {}, &Vec2::x);
    const double reach = world_.piece.radius + world_.piece.height / 2;
    if (!Interval{left.x, right.x}.grown(reach).contains(local.x)) return false;
    const Edge dividing = std::ranges::max(
        kEdges, {}, [&](Edge edge) { return top.groundSide(edge).distance(toGround(local)); });
    return top.contains(local) || top.side(dividing).outward.y > 0;
}

Polygon IsometricView::pieceShadow(Vec2 at) const {
    const double radius = 1.1 * world_.piece.radius / (1 + std::max(0.0, stance_.height) / 400);
    return ellipse(at, {radius, 0}, {0, 0.55 * radius});
}

void IsometricView::drawBox(Picture& picture, Vec2 centre, Vec2 footprint) const {
    const bool isNew = game_.lastScored && centre == game_.course.leap().target;
    const double arrival = isNew ? since(*game_.lastScored) / kDropInFrames : 1;
    const double opacity = smoothstep(3 * arrival);
    const Vec2 raised = centre + kUp * (140 * dropAndBounce(arrival));
    const Vec2 top = raised - kUp * dip(centre);
    const Vec2 base = raised - kUp * world_.box.height;
    const Region& region = world_.top;
    for (const Edge edge : kEdges) {
        const Vec2 facing = region.side(edge).outward;
        if (facing.y <= 0) continue;
        const Vec2 from = region.start(edge);
        const Vec2 to = region.end(edge);
        picture.add(facing.x < 0 ? Role::BoxLit : Role::BoxShaded,
                    shape::Area{{top + from, top + to, base + to, base + from}}, opacity);
    }
    picture.add(Role::BoxTop, shape::Area{translated(region.corners, top)}, opacity);

    if (stance_.height < -1) return;
    Polygon shadow = pieceShadow(footprint - centre);
    for (const Edge edge : kEdges) shadow = clipped(shadow, region.side(edge));
    if (!shadow.empty()) picture.add(Role::Shadow, shape::Area{translated(shadow, top)});
}

Picture IsometricView::solids() const {
    const std::span<const Vec2> boxes = game_.course.boxes();
    const Figurine piece = figurine();
    const Vec2 footprint = piece.footprint();
    const Vec2 toFloor = -kUp * world_.box.height;
    Picture picture;
    std::size_t behindPiece = 0;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        Polygon shadow = translated(world_.top.corners, boxes[i] + toFloor);
        for (const Vec2 corner : world_.top.corners)
            shadow.push_back(boxes[i] + corner + toFloor + kShadowFall * world_.box.height);
        const bool isNew = i == 0 && game_.lastScored;
        picture.add(Role::Shadow, shape::Area{convexHull(shadow)},
                    isNew ? smoothstep(since(*game_.lastScored) / kDropInFrames) : 1);
        if (isInFrontOf(boxes[i], footprint)) behindPiece = i + 1;
    }
    // Down on the floor it needs a cast shadow like the boxes', or it seems to hang in the air.
    const double sunk = std::clamp(-stance_.height / world_.box.height, 0.0, 1.0);
    Polygon shadow = pieceShadow(footprint + toFloor);
    shadow.push_back(footprint + toFloor +
                     kShadowFall *
                         (1.6 * sunk * world_.piece.height * std::abs(std::cos(stance_.tilt))));
    picture.add(Role::Shadow, shape::Area{convexHull(shadow)});

    for (const Vec2 box : boxes.first(behindPiece)) drawBox(picture, box, footprint);
    picture.append(piece.draw());
    for (const Vec2 box : boxes.subspan(behindPiece)) drawBox(picture, box, footprint);
    return picture;
}

Picture IsometricView::pieceAboveTops() const {
    const bool fallen = game_.activity == Activity::Falling || game_.activity == Activity::Over;
    // Box2D lets a resting piece sink a hair, which must not cut its foot off.
    return figurine().draw(fallen ? -0.02 * world_.piece.radius : -kInfinity);
}

Framing IsometricView::framing() const {
    const auto boundsOf = [this](Vec2 first, Vec2 second) {
        Rect bounds;
        for (const Vec2 corner : world_.top.corners) {
            bounds.include(first + corner);
            bounds.include(second + corner);
        }
        bounds.x = bounds.x.grown(0.8 * world_.piece.height + world_.piece.radius);
        bounds.y.from -= 0.45 * world_.jump.height + world_.piece.height;
        bounds.y.to += world_.box.height + 45;
        return bounds;
    };
    const Leap leap = game_.course.leap();
    Rect bounds = boundsOf(leap.start, leap.target);
    if (game_.lastScored) {
        const Rect former = boundsOf(game_.formerStart, leap.start);
        const double share = smoothstep(since(*game_.lastScored) / kCameraFrames);
        bounds = Rect::around(lerp(former.centre(), bounds.centre(), share),
                              lerp(former.size(), bounds.size(), share) / 2.0);
    }
    bounds.cover(Rect::around(stance_.foot, Vec2(world_.piece.height)));
    return {bounds, stance_.foot};
}

}  // namespace hillhop::jump
