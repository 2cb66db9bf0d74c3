#include "levels/shapes.hpp"

#include <array>

namespace hillhop::levels {

namespace {

Vec2 mapped(Vec2 point, const QTransform& transform) {
    return {transform.m11() * point.x + transform.m21() * point.y + transform.dx(),
            transform.m12() * point.x + transform.m22() * point.y + transform.dy()};
}

/// The image of an ellipse is the sum of a circle that keeps its direction and one that turns
/// the other way. Their radii and phases give its axes.
void transformEllipse(Stroke& arc, const QTransform& transform) {
    const QTransform linear(transform.m11(), transform.m12(), transform.m21(), transform.m22(), 0,
                            0);
    const Vec2 axis =
        arc.radii.x == arc.radii.y ? Vec2(1, 0) : rotated({1, 0}, radians(arc.rotation));
    const Vec2 first = mapped(arc.radii.x * axis, linear);
    const Vec2 second = mapped(arc.radii.y * quarterTurn(axis), linear);
    const Vec2 kept = (first - quarterTurn(second)) / 2.0;
    const Vec2 mirrored = (first + quarterTurn(second)) / 2.0;
    const double greater = std::max(length(kept), length(mirrored));
    const double lesser = std::min(length(kept), length(mirrored));
    const bool isCircle = lesser <= 1e-13 * greater;
    arc.radii = isCircle ? Vec2(greater) : Vec2(greater + lesser, greater - lesser);
    arc.rotation =
        isCircle ? 0 : degrees(std::atan2(kept.y, kept.x) + std::atan2(mirrored.y, mirrored.x)) / 2;
    if (linear.determinant() < 0) arc.isClockwise = !arc.isClockwise;
}

}  // namespace

Path linesThrough(std::span<const Vec2> points, bool isClosed) {
    if (points.size() < 2) return {};
    Subpath subpath{.start = points.front(), .isClosed = isClosed};
    for (const Vec2 point : points.subspan(1)) subpath.strokes.push_back({.to = point});
    return {std::move(subpath)};
}

Path rectangleOf(const Rect& box) {
    const auto [x, y] = box;
    if (x.size() == 0 || y.size() == 0)
        return linesThrough(std::array{Vec2(x.from, y.from), Vec2(x.to, y.to)}, false);
    return linesThrough(
        std::array{Vec2(x.from, y.from), Vec2(x.to, y.from), Vec2(x.to, y.to), Vec2(x.from, y.to)},
        true);
}

Path roundedRectangleOf(const Rect& box, Vec2 radii) {
    const auto [x, y] = box;
    const Interval across = x.grown(-radii.x);
    const Interval down = y.grown(-radii.y);
    Subpath outline{.start = {across.from, y.from}, .isClosed = true};
    const auto addSide = [&](bool hasLength, Vec2 end, Vec2 pastCorner) {
        if (hasLength) outline.strokes.push_back({.to = end});
        outline.strokes.push_back(
            {.kind = StrokeKind::Arc, .to = pastCorner, .radii = radii, .isClockwise = true});
    };
    const bool isWide = 2 * radii.x < x.size();
    const bool isTall = 2 * radii.y < y.size();
    addSide(isWide, {across.to, y.from}, {x.to, down.from});
    addSide(isTall, {x.to, down.to}, {across.to, y.to});
    addSide(isWide, {across.from, y.to}, {x.from, down.to});
    addSide(isTall, {x.from, down.from}, outline.start);
    return {std::move(outline)};
}

Path ellipseIn(const Rect& box) {
    if (box.x.size() == 0 || box.y.size() == 0) return rectangleOf(box);
    return roundedRectangleOf(box, box.size() / 2.0);
}

Path transformed(Path path, const QTransform& transform) {
    for (Subpath& subpath : path) {
        subpath.start = mapped(subpath.start, transform);
        for (Stroke& stroke : subpath.strokes) {
            stroke.to = mapped(stroke.to, transform);
            if (stroke.kind == StrokeKind::Arc) transformEllipse(stroke, transform);
            if (stroke.kind != StrokeKind::Bezier) continue;
            stroke.out = mapped(stroke.out, transform);
            stroke.in = mapped(stroke.in, transform);
        }
    }
    return path;
}

}  // namespace hillhop::levels
