#include "core/scenes/jump/drawing/figurine.hpp"

namespace hillhop::jump {

Figurine::Figurine(const World& world, PieceShape shape, const Stance& stance, double squash)
    : stance_(stance),
      radius_(world.piece.radius * (1 + squash / 3)),
      height_(world.piece.height * (1 - squash)) {
    if (shape == PieceShape::Cylinder) {
        solids_ = {{Role::Piece, ring(0, 1), ring(1, 1)}};
        // The viewer looks down at about 35°, from the bottom of the screen.
        const Vec2 lean = stance.lateral * std::sin(stance.tilt);
        const bool topShows = std::cos(stance.tilt) + 2 * lean.y > 0;
        const Ring end = ring(topShows ? 1 : 0, 1);
        solids_.push_back({Role::PieceLit, end, end});
        return;
    }
    const double headRadius = std::min(0.19 * world.piece.height, 0.65 * world.piece.radius);
    const double neck = std::max(0.3, 1 - 1.9 * headRadius / height_);
    const Ring head = ball(1 - headRadius / height_, headRadius);
    solids_ = {{Role::Piece, ring(0, 1), ring(0.09, 1)},
               {Role::PieceLit, ring(0.09, 1), ring(0.09, 1)},
               {Role::Piece, ring(0.09, 0.78), ring(neck, 0.32)},
               {Role::PieceLit, head, head}};
}

Figurine::Point Figurine::place(double side, double up, double depth) const {
    const Vec2 turned = rotated({side, -up}, stance_.tilt);
    const double height = stance_.height - turned.y;
    return {stance_.foot + stance_.lateral * turned.x + stance_.across * depth + kUp * height,
            height};
}

Figurine::Ring Figurine::ring(double level, double girth) const {
    Ring points;
    for (const Vec2 offset : ellipse({}, {girth * radius_, 0}, {0, girth * radius_})) {
        points.push_back(place(offset.x, level * height_, offset.y));
    }
    return points;
}

Figurine::Ring Figurine::ball(double level, double radius) const {
    const Point centre = place(0, level * height_, 0);
    Ring points;
    for (const Vec2 offset : ellipse({}, {radius, 0}, {0, radius}))
        points.push_back({centre.screen + offset, centre.height - offset.y});
    return points;
}

Vec2 Figurine::footprint() const {
    const Point middle = place(0, height_ / 2, 0);
    return middle.screen - kUp * middle.height;
}

Picture Figurine::draw(double lowest) const {
    Picture picture;
    for (const Solid& solid : solids_) {
        Polygon kept;
        const auto addEdge = [&](const Point& from, const Point& to) {
            if (from.height >= lowest) kept.push_back(from.screen);
            if ((from.height >= lowest) != (to.height >= lowest)) {
                kept.push_back(lerp(from.screen, to.screen,
                                    (lowest - from.height) / (to.height - from.height)));
            }
        };
        for (std::size_t i = 0; i < solid.lower.size(); ++i) {
            const std::size_t next = (i + 1) % solid.lower.size();
            addEdge(solid.lower[i], solid.lower[next]);
            addEdge(solid.upper[i], solid.upper[next]);
            addEdge(solid.lower[i], solid.upper[i]);
        }
        if (!kept.empty()) picture.add(solid.role, shape::Area{convexHull(std::move(kept))});
    }
    return picture;
}

}  // namespace hillhop::jump
