#include "core/jump/drawing/figurine.hpp"

namespace hillhop::jump {
namespace {

constexpr Interval kWholeTurn{-kPi, kPi};
/// Shading is built from translucent layers, each covering a smaller and brighter part.
constexpr int kCoats = 14;
constexpr double kCoatOpacity = 0.11;
/// Towards the light: right, down and out of the screen.
constexpr Vec2 kLightOnScreen{-0.55, -0.5};
constexpr double kLightOutward = 0.67;

}  // namespace

Figurine::Figurine(const PieceSettings& piece, const Stance& stance, double squash)
    : stance_(stance),
      radius_(piece.radius * (1 + squash / 3)),
      height_(piece.height * (1 - squash)),
      scale_(std::hypot(stance.lateral.x, stance.across.x)) {
    const double headRadius = std::min(0.16 * piece.height, 0.52 * piece.radius);
    head_ = {height_ - headRadius, headRadius};
    const double plinth = 0.08 * height_;
    const double neck = std::max(0.3 * height_, height_ - 2.1 * headRadius);
    parts_ = {{{{0, radius_}, {plinth, 0.96 * radius_}},
               {{plinth, 0.7 * radius_}, {neck, 0.5 * headRadius}},
               {{neck, 0.88 * headRadius}, {neck + 0.22 * headRadius, 0.88 * headRadius}}}};

    // The screen's axes in the pawn's frame follow from where its own axes lie on screen.
    const Vec2 side = (place({.side = 1}).screen - place({}).screen) / scale_;
    const Vec2 depth = stance.across / scale_;
    const Vec2 up = (place({.up = 1}).screen - place({}).screen) / scale_;
    const double sense = cross(stance.lateral, stance.across) < 0 ? -1 : 1;
    toViewer_ = {sense * cross(depth, up), sense * cross(up, side), sense * cross(side, depth)};
    toLight_ = {dot(side, kLightOnScreen) + kLightOutward * toViewer_.side,
                dot(depth, kLightOnScreen) + kLightOutward * toViewer_.depth,
                dot(up, kLightOnScreen) + kLightOutward * toViewer_.up};
}

Figurine::Point Figurine::place(Local point) const {
    const Vec2 turned = rotated({point.side, -point.up}, stance_.tilt);
    const double height = stance_.height - turned.y;
    return {stance_.foot + stance_.lateral * turned.x + stance_.across * point.depth + kUp * height,
            height};
}

Figurine::Outline Figurine::arc(Ring ring, Interval angles) const {
    const int steps = 2 + static_cast<int>(7 * std::abs(angles.size()));
    Outline points;
    for (int i = 0; i <= steps; ++i) {
        const Vec2 rim = rotated({ring.radius, 0}, angles.from + angles.size() * i / steps);
        points.push_back(place({rim.x, rim.y, ring.up}));
    }
    return points;
}

Polygon Figurine::wall(const Frustum& part, Interval angles, double lowest) const {
    const Outline lower = arc(part.lower, angles);
    const Outline upper = arc(part.upper, angles);
    const auto cut = [lowest](const Point& end, const Point& other) {
        if (end.height >= lowest) return end.screen;
        return lerp(end.screen, other.screen, (lowest - end.height) / (other.height - end.height));
    };
    // Each line up the wall is cut by itself, so that every coat ends on the same curve.
    Polygon outline;
    Polygon back;
    for (std::size_t i = 0; i < lower.size(); ++i) {
        if (std::max(lower[i].height, upper[i].height) < lowest) continue;
        outline.push_back(cut(lower[i], upper[i]));
        back.push_back(cut(upper[i], lower[i]));
    }
    outline.insert(outline.end(), back.rbegin(), back.rend());
    return outline;
}

Figurine::Outline Figurine::headDisc(Vec2 shift, double radius) const {
    const Point centre = place({.up = head_.up});
    Outline points;
    for (const Vec2 offset : ellipse(shift, {radius, 0}, {0, radius}))
        points.push_back({centre.screen + scale_ * offset, centre.height - offset.y});
    return points;
}

Figurine::Outline Figurine::rims() const {
    Outline points = arc(parts_[0].lower, kWholeTurn);
    for (const double latitude : {-0.5, 0.0, 0.5, 1.0, kPi / 2}) {
        const Vec2 rim = rotated({head_.radius, 0}, latitude);
        std::ranges::copy(arc({head_.up + rim.y, rim.x}, kWholeTurn), std::back_inserter(points));
    }
    return points;
}

Vec2 Figurine::footprint() const {
    const Point middle = place({.up = height_ / 2});
    return middle.screen - kUp * middle.height;
}

double Figurine::lowestHeight() const {
    return std::ranges::min(rims(), {}, &Point::height).height;
}

Polygon Figurine::shadow(double level, Vec2 fall) const {
    const double clearance = std::max(0.0, lowestHeight());
    Polygon cast;
    for (const auto& [screen, height] : rims()) {
        // Box2D lets a resting piece sink slightly.
        if (height < level - 1) continue;
        cast.push_back(screen + kUp * (level - height) + fall * (height - clearance - level));
    }
    return cast.size() < 3 ? Polygon() : convexHull(std::move(cast));
}

Polygon Figurine::block() const {
    return {place({-radius_, 0, 0}).screen, place({radius_, 0, 0}).screen,
            place({radius_, 0, height_}).screen, place({-radius_, 0, height_}).screen};
}

void Figurine::addFace(Picture& picture, Role role, const Outline& outline, double opacity,
                       double lowest) {
    Polygon kept;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Point& from = outline[i];
        const Point& to = outline[(i + 1) % outline.size()];
        if (from.height >= lowest) kept.push_back(from.screen);
        if ((from.height >= lowest) != (to.height >= lowest)) {
            kept.push_back(
                lerp(from.screen, to.screen, (lowest - from.height) / (to.height - from.height)));
        }
    }
    if (!kept.empty()) picture.add(role, shape::Area{std::move(kept)}, opacity);
}

void Figurine::drawFrustum(Picture& picture, const Frustum& part, double lowest) const {
    const Vec2 normal =
        unitOr({part.upper.up - part.lower.up, part.lower.radius - part.upper.radius}, {1, 0});
    const double front = std::atan2(toViewer_.depth, toViewer_.side);
    // The angles round the axis at which the wall's normal has at least this much of `way`.
    const auto facing = [&](Local way, double least) {
        const double swing = std::max(1e-9, normal.x * std::hypot(way.side, way.depth));
        const double half = std::acos(std::clamp((least - normal.y * way.up) / swing, -1.0, 1.0));
        const double middle =
            front + std::remainder(std::atan2(way.depth, way.side) - front, 2 * kPi);
        return Interval{middle - half, middle + half};
    };
    const Interval seen = facing(toViewer_, 0);
    const auto addWall = [&](Role role, Interval angles, double opacity) {
        angles = {std::max(angles.from, seen.from), std::min(angles.to, seen.to)};
        if (angles.size() <= 0) return;
        Polygon outline = wall(part, angles, lowest);
        if (!outline.empty()) picture.add(role, shape::Area{std::move(outline)}, opacity);
    };
    addWall(Role::Piece, seen, 1);
    for (int coat = 0; coat < kCoats; ++coat) {
        const Interval lit = facing(toLight_, 1.0 * coat / kCoats);
        // On a squat piece the lit part can reach round the back, and into view again.
        for (const double turn : {0.0, 2 * kPi, -2 * kPi})
            addWall(Role::PieceLit, {lit.from + turn, lit.to + turn}, kCoatOpacity);
    }

    const bool topShows = toViewer_.up > 0;
    const Outline end = arc(topShows ? part.upper : part.lower, kWholeTurn);
    const double light = std::max(0.15, topShows ? toLight_.up : -toLight_.up);
    addFace(picture, Role::Piece, end, 1, lowest);
    addFace(picture, Role::PieceLit, end, 1 - std::pow(1 - kCoatOpacity, kCoats * light), lowest);
}

void Figurine::drawHead(Picture& picture, double lowest) const {
    addFace(picture, Role::Piece, headDisc({}, head_.radius), 1, lowest);
    for (int coat = 1; coat <= kCoats; ++coat) {
        const double lost = head_.radius * coat / (kCoats + 2);
        addFace(picture, Role::PieceLit, headDisc(0.8 * lost * kLightOnScreen, head_.radius - lost),
                1.4 * kCoatOpacity, lowest);
    }
}

Picture Figurine::draw(double lowest) const {
    Picture picture;
    if (toViewer_.up > 0) {
        for (const Frustum& part : parts_) drawFrustum(picture, part, lowest);
        drawHead(picture, lowest);
    } else {
        drawHead(picture, lowest);
        for (std::size_t i = parts_.size(); i-- > 0;) drawFrustum(picture, parts_.at(i), lowest);
    }
    return picture;
}

}  // namespace hillhop::jump
