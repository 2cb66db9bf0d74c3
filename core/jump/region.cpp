#include "core/jump/region.hpp"

#include "core/base/errors.hpp"

namespace hillhop::jump {

Region Region::rectangle(double length, double width) {
    const Vec2 along = kAxisR * (length / 2);
    const Vec2 across = kAxisL * (width / 2);
    return {{along + across, along - across, -along - across, -along + across}};
}

void Region::check() const {
    int clockwise = 0;
    std::size_t odd = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 in = corners.at(i) - corners.at((i + 3) % 4);
        const Vec2 out = corners.at((i + 1) % 4) - corners.at(i);
        const double turn = cross(in, out);
        if (std::abs(turn) <= 1e-6 * (1 + length(in) * length(out))) {
            throw InputError(Text::tr("it is flat: corner %1 is in line with its neighbours")
                                 .arg(static_cast<double>(i)));
        }
        if (turn > 0) {
            ++clockwise;
        } else {
            odd = i;
        }
    }
    if (clockwise == 2) throw InputError(Text::tr("it is crossed: two of its edges intersect"));
    if (clockwise == 3)
        throw InputError(Text::tr("it is concave at corner %1; it must be convex")
                             .arg(static_cast<double>(odd)));
    if (clockwise == 1)
        throw InputError(Text::tr("it is concave, and its corners run anticlockwise"));
    if (clockwise == 0)
        throw InputError(
            Text::tr("its corners run anticlockwise; the order is top, right, bottom, left"));
}

HalfPlane Region::side(BoxEdge edge) const {
    return HalfPlane::through(start(edge), -quarterTurn(end(edge) - start(edge)));
}

HalfPlane Region::groundSide(BoxEdge edge) const {
    // Going from the screen to the ground reverses the sense of turning.
    return HalfPlane::through(toGround(start(edge)),
                              quarterTurn(toGround(end(edge) - start(edge))));
}

bool Region::contains(Vec2 point) const {
    return std::ranges::all_of(kEdges,
                               [&](BoxEdge edge) { return side(edge).distance(point) <= kTie; });
}

double Region::separationFrom(const Region& other, Vec2 step) const {
    // Two convex shapes are apart once one lies wholly beyond an edge of the other.
    const auto toClear = [](const Region& fixed, const Region& moving, Vec2 move) {
        double least = kInfinity;
        for (const BoxEdge edge : kEdges) {
            const HalfPlane plane = fixed.side(edge);
            double depth = 0;
            for (const Vec2 corner : moving.corners)
                depth = std::max(depth, -plane.distance(corner));
            const double rate = dot(plane.outward, move);
            if (rate > 0) least = std::min(least, depth / rate);
        }
        return least;
    };
    return std::min(toClear(*this, other, step), toClear(other, *this, -step));
}

Vec2 Region::size() const {
    Rect ground;
    for (const Vec2 corner : corners) ground.include(toGround(corner));
    return ground.size();
}

Region Region::resized(Vec2 wanted) const {
    const Vec2 scale = wanted / size();
    Region region = *this;
    if (scale == Vec2(1, 1)) return region;
    for (Vec2& corner : region.corners) corner = toScreen(toGround(corner) * scale);
    return region;
}

Section Region::sectionThrough(Vec2 point, Direction direction) const {
    const Vec2 ground = toGround(point);
    // The first edge tried wins an exact tie, so a mirrored jump tries them in the mirrored order.
    std::array edges = kEdges;
    if (direction == Direction::Left) std::ranges::reverse(edges);
    Section section{.beyond = kInfinity};
    for (const BoxEdge edge : edges) {
        const Vec2 nearest = nearestOnSegment(toGround(start(edge)), toGround(end(edge)), ground);
        const double apart = distance(nearest, ground);
        // Past a corner both of its edges are as near.
        const bool isFurtherBeyond =
            apart <= section.beyond + kTie &&
            groundSide(edge).distance(ground) > groundSide(section.edge).distance(ground) + kTie;
        if (apart < section.beyond - kTie || isFurtherBeyond)
            section = {edge, nearest, groundSide(edge).outward, apart};
    }
    if (contains(point)) {
        section.beyond = -section.beyond;
    } else {
        section.groundOutward = unitOr(ground - section.groundOrigin, section.groundOutward);
    }

    section.depth = kInfinity;
    for (const BoxEdge edge : kEdges) {
        const HalfPlane plane = groundSide(edge);
        const double rate = -dot(plane.outward, section.groundOutward);
        if (rate > 1e-6)
            section.depth = std::min(section.depth, -plane.distance(section.groundOrigin) / rate);
    }
    // Through a sharp corner the plane may only graze the box, which still needs some thickness.
    section.depth = std::max(section.depth, 1.0);
    return section;
}

}  // namespace hillhop::jump
