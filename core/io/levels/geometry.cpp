#include "core/io/levels/geometry.hpp"

#include <array>

#include "core/ground/paths/tracing.hpp"
#include "core/params/paths.hpp"

namespace hillhop::levels {

namespace {

/// The image of an ellipse is the sum of a circle that keeps its direction and one that turns
/// the other way. Their radii and phases give its axes.
void transformEllipse(Stroke& arc, const Transform& transform) {
    const Vec2 axis =
        arc.radii.x == arc.radii.y ? Vec2(1, 0) : rotated({1, 0}, radians(arc.rotation));
    const Vec2 first = transform.turned(arc.radii.x * axis);
    const Vec2 second = transform.turned(arc.radii.y * quarterTurn(axis));
    const Vec2 kept = (first - quarterTurn(second)) / 2.0;
    const Vec2 mirrored = (first + quarterTurn(second)) / 2.0;
    const double greater = std::max(length(kept), length(mirrored));
    const double lesser = std::min(length(kept), length(mirrored));
    const bool isCircle = lesser <= 1e-13 * greater;
    arc.radii = isCircle ? Vec2(greater) : Vec2(greater + lesser, greater - lesser);
    arc.rotation =
        isCircle ? 0 : degrees(std::atan2(kept.y, kept.x) + std::atan2(mirrored.y, mirrored.x)) / 2;
    if (cross(transform.x, transform.y) < 0) arc.isClockwise = !arc.isClockwise;
}

}  // namespace

Transform Transform::turn(double angle) {
    Vec2 x = rotated({1, 0}, radians(angle));
    if (std::fmod(angle, 90) == 0) x = {std::round(x.x), std::round(x.y)};
    return {x, quarterTurn(x)};
}

Transform Transform::flip(bool swaps, bool mirrorsX, bool mirrorsY) {
    return scale({mirrorsX ? -1 : 1, mirrorsY ? -1 : 1}) *
           (swaps ? Transform{{0, 1}, {1, 0}} : Transform());
}

Path pointAt(Vec2 place) {
    return {{place}};
}

Path linesThrough(std::span<const Vec2> points, bool isClosed) {
    if (points.size() < 2) return {};
    Subpath subpath{.start = points.front(), .isClosed = isClosed};
    for (const Vec2 point : points.subspan(1)) subpath.strokes.push_back({.to = point});
    return {std::move(subpath)};
}

Path rectangleOf(const Rect& box) {
    const auto [x, y] = box;
    if (box.size() == Vec2()) return pointAt(box.centre());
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

Path capsuleIn(const Rect& box) {
    const double radius = std::min(box.x.size(), box.y.size()) / 2;
    return radius > 0 ? roundedRectangleOf(box, Vec2(radius)) : rectangleOf(box);
}

Rect boundsOf(const Path& path) {
    const SharedPath checked(path);
    Rect bounds;
    for (const Subpath& subpath : checked.subpaths()) {
        bounds.include(subpath.start);
        for (const Span& span : traceSubpath(subpath, 64 * kMostStrokes))
            bounds.cover(span.bounds());
    }
    return bounds;
}

double windingOf(const Subpath& subpath) {
    double area = 0;
    Vec2 pen{};
    const auto lineTo = [&](Vec2 point) {
        area += cross(pen, point - subpath.start);
        pen = point - subpath.start;
    };
    for (const Stroke& stroke : subpath.strokes) {
        if (stroke.kind == StrokeKind::Bezier)
            std::ranges::for_each(std::array{stroke.out, stroke.in}, lineTo);
        if (stroke.kind == StrokeKind::Arc)
            area += lengthSquared(stroke.to - subpath.start - pen) / (stroke.isClockwise ? 8 : -8);
        lineTo(stroke.to);
    }
    return area;
}

Path transformed(Path path, const Transform& transform) {
    for (Subpath& subpath : path) {
        subpath.start = transform(subpath.start);
        for (Stroke& stroke : subpath.strokes) {
            stroke.to = transform(stroke.to);
            if (stroke.kind == StrokeKind::Arc) transformEllipse(stroke, transform);
            if (stroke.kind != StrokeKind::Bezier) continue;
            stroke.out = transform(stroke.out);
            stroke.in = transform(stroke.in);
        }
    }
    return path;
}

}  // namespace hillhop::levels
