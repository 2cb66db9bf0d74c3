#include "widgets/render/picture_painter.hpp"

#include "widgets/render/strokes.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

void PicturePainter::paint(const Picture& picture, double opacity,
                           const std::optional<Style>& tint) {
    for (const Shape& shape : picture.shapes) {
        Style style = theme_.style(shape.role, shape.category);
        if (tint && style.fill.isValid()) style.fill = tint->fill;
        if (tint && style.stroke.isValid()) style.stroke = tint->stroke;
        if (tint && tint->dashes != Qt::SolidLine) style.dashes = tint->dashes;
        style.fill = withOpacity(style.fill, opacity * shape.opacity);
        style.stroke = withOpacity(style.stroke, opacity * shape.opacity);
        std::visit([&](const auto& geometry) { paint(geometry, style); }, shape.geometry);
        noteObstruction(shape);
    }
}

void PicturePainter::noteObstruction(const Shape& shape) {
    const Obstruction obstruction = Theme::obstructionOf(shape.role);
    const auto* area = std::get_if<shape::Area>(&shape.geometry);
    if (obstruction == Obstruction::Scenery && area != nullptr)
        obstacles_.scenery.push_back(toScreen(area->outline));
    if (obstruction != Obstruction::Body) return;
    const Rect bounds = shape.bounds();
    if (bounds.x.size() >= 0) obstacles_.bodies.push_back(view_.boxOf(bounds));
}

void PicturePainter::finish() {
    paintLabels(painter_, labels_, placeLabels(labels_, view_.area, obstacles_), theme_);
    labels_.clear();
}

QPolygonF PicturePainter::toScreen(const std::vector<Vec2>& points) const {
    QPolygonF polygon;
    polygon.reserve(std::ssize(points));
    for (const Vec2 point : points) polygon.append(view_.toScreen(point));
    return polygon;
}

void PicturePainter::paint(const shape::Area& area, const Style& style) {
    paintArea(painter_, toScreen(area.outline), style);
}

void PicturePainter::paint(const shape::Line& line, const Style& style) {
    paintLine(painter_, toScreen(line.points), style);
}

void PicturePainter::paint(const shape::Disc& disc, const Style& style) {
    if (!view_.visible().grown(disc.radius).contains(disc.centre)) return;
    paintDisc(painter_, view_.toScreen(disc.centre), disc.radius * view_.scale, style);
}

void PicturePainter::paint(const shape::Marks& marks, const Style& style) {
    const double room = style.markerRadius + style.width;
    const QRectF area = view_.area.adjusted(-room, -room, room, room);
    QPolygonF points = toScreen(marks.points);
    points.removeIf([&](const QPointF& point) { return !area.contains(point); });
    paintMarks(painter_, points, style);
}

void PicturePainter::paint(const shape::Arrow& arrow, const Style& style) {
    paintArrow(painter_, view_.toScreen(arrow.from), view_.toScreen(arrow.to), style);
}

void PicturePainter::paint(const shape::Label& label, const Style& style) {
    const QPointF at = view_.toScreen(label.at);
    if (!view_.area.contains(at)) return;
    const QString text = shown(label.text);
    // Single letters name points.
    labels_.push_back(
        {at, {label.side.x, label.side.y}, text, style.key(), style.boldLabel || text.size() == 1});
}

}  // namespace hillhop
