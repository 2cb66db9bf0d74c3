#include "widgets/render/strokes.hpp"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <span>

namespace hillhop {
namespace {

/// From this many on, marks are stamped from one small image, at whole pixels.
constexpr qsizetype kManyMarks = 80;

void applyStyle(QPainter& painter, const Style& style) {
    painter.setPen(style.stroke.isValid()
                       ? QPen(style.stroke, style.width, style.dashes, Qt::FlatCap, Qt::BevelJoin)
                       : QPen(Qt::NoPen));
    painter.setBrush(style.fill.isValid() ? QBrush(style.fill) : QBrush());
}

bool isRaster(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

/// Qt rasterises separate lines several times as fast as it strokes a path. They have no joins,
/// which does not show on a thin, opaque curve.
bool suitsSeparateLines(const QPainter& painter, const Style& style) {
    return isRaster(painter) && style.key().alpha() == 255 && painter.opacity() == 1 &&
           style.width * painter.deviceTransform().m11() <= 4;
}

void paintSeparateLines(QPainter& painter, const QPolygonF& points, bool isDashed) {
    QList<QLineF> lines;
    for (qsizetype i = 1; i < points.size(); ++i) {
        QLineF line(points[i - 1], points[i]);
        // An overlap hides the seam.
        if (!isDashed && i + 1 < points.size()) line.setLength(line.length() + 0.5);
        lines.append(line);
    }
    painter.drawLines(lines);
}

void paintMark(QPainter& painter, QPointF at, const Style& style) {
    const double r = style.markerRadius;
    const QPointF right(r, 0);
    const QPointF down(0, r);
    switch (style.marker) {
        case Marker::Dot: painter.drawEllipse(at, r, r); break;
        case Marker::Square: painter.drawRect(QRectF(at - right - down, at + right + down)); break;
        case Marker::Diamond:
            painter.drawPolygon(QPolygonF({at - down, at + right, at + down, at - right}));
            break;
        case Marker::Triangle:
            painter.drawPolygon(
                QPolygonF({at + down, at + 0.87 * right - down / 2, at - 0.87 * right - down / 2}));
            break;
        case Marker::Cross:
            painter.drawLine(at - right, at + right);
            painter.drawLine(at - down, at + down);
            break;
    }
}

void stampMarks(QPainter& painter, const QPolygonF& points, const Style& style) {
    const QTransform toDevice = painter.deviceTransform();
    const double zoom = toDevice.m11();
    const int side = 2 * static_cast<int>(std::ceil((style.markerRadius + style.width) * zoom));
    QImage stamp(side, side, QImage::Format_ARGB32_Premultiplied);
    stamp.fill(Qt::transparent);
    stamp.setDevicePixelRatio(zoom);
    const QPointF middle = QPointF(side, side) / (2 * zoom);
    {
        QPainter onStamp(&stamp);
        onStamp.setRenderHint(QPainter::Antialiasing);
        applyStyle(onStamp, style);
        paintMark(onStamp, middle, style);
    }
    for (const QPointF& point : points) painter.drawImage(point - middle, stamp);
}

}  // namespace

void paintArea(QPainter& painter, const QPolygonF& outline, const Style& style) {
    applyStyle(painter, style);
    painter.setRenderHint(QPainter::Antialiasing, !style.edgeIsCovered);
    painter.drawPolygon(outline);
    painter.setRenderHint(QPainter::Antialiasing);
}

void paintLine(QPainter& painter, const QPolygonF& points, const Style& style) {
    applyStyle(painter, {.stroke = style.key(), .width = style.width, .dashes = style.dashes});
    if (points.size() > 8 && suitsSeparateLines(painter, style)) {
        paintSeparateLines(painter, points, style.dashes != Qt::SolidLine);
        return;
    }
    // The rasteriser slows down badly on a long stroke that crosses the same rows many times.
    constexpr qsizetype kChunk = 32;
    const bool inChunks =
        style.dashes == Qt::SolidLine && style.key().alpha() == 255 && isRaster(painter);
    const qsizetype stride = inChunks ? kChunk : points.size();
    for (qsizetype first = 0; first + 1 < points.size(); first += stride) {
        // Chunks overlap by a segment, which hides their seams.
        painter.drawPolyline(&points[first],
                             static_cast<int>(std::min(stride + 2, points.size() - first)));
    }
}

void paintDisc(QPainter& painter, QPointF centre, double radius, const Style& style) {
    constexpr Interval kLargeRadii{20, 2000};
    if (!kLargeRadii.contains(radius) || !style.stroke.isValid() ||
        !suitsSeparateLines(painter, style)) {
        applyStyle(painter, style);
        painter.drawEllipse(centre, radius, radius);
        return;
    }
    // Chords that stay within 0.05 px of the rim.
    const int chords = qCeil(kPi * std::sqrt(10 * radius));
    QPolygonF rim;
    for (int i = 0; i <= chords; ++i)
        rim.append(centre + radius * QPointF(std::cos(2 * kPi * i / chords),
                                             std::sin(2 * kPi * i / chords)));
    if (style.fill.isValid()) paintArea(painter, rim, {.fill = style.fill, .edgeIsCovered = true});
    paintLine(painter, rim, style);
}

void paintMarks(QPainter& painter, const QPolygonF& points, const Style& style) {
    if (points.size() >= kManyMarks && isRaster(painter)) {
        stampMarks(painter, points, style);
        return;
    }
    applyStyle(painter, {style.fill, style.stroke, style.width});
    for (const QPointF& point : points) paintMark(painter, point, style);
}

void paintBars(QPainter& painter, const QList<QRect>& bars, const QColor& colour) {
    if (bars.isEmpty()) return;
    if (!isRaster(painter)) {
        // One path, so that no seams show between them.
        QPainterPath path;
        for (const QRect& bar : bars) path.addRect(bar);
        painter.fillPath(path, colour);
        return;
    }
    // The rasteriser is slow on thin bars, with a span for each pixel, so draw one image instead.
    QRect bounds;
    for (const QRect& bar : bars) bounds |= bar;
    QImage image(bounds.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const QRgb pixel = qPremultiply(colour.rgba());
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()),
                           static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb));
    for (const QRect& bar : bars) {
        const QRect inside = bar.translated(-bounds.topLeft());
        for (int y = inside.top(); y <= inside.bottom(); ++y) {
            const int place = y * bounds.width() + inside.left();
            pixels[static_cast<std::size_t>(place)] = pixel;
        }
    }
    painter.drawImage(bounds.topLeft(), image);
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, const Style& style) {
    const double size = QLineF(from, to).length();
    if (size < 1e-3) return;
    const QPointF along = (to - from) / size;
    // A short arrow keeps a head that can be seen; its tip stays exact.
    const double head = std::clamp(0.6 * size, 0.55 * Theme::kArrowHead, Theme::kArrowHead);
    const QPointF neck = to - along * head;
    const QPointF aside = QPointF(-along.y(), along.x()) * (0.3 * head + 0.5 * style.width);
    if (size > head) paintLine(painter, QPolygonF({from, neck + along}), style);
    paintArea(painter, QPolygonF({to, neck + aside, neck - aside}), {.fill = style.key()});
}

void paintSwatch(QPainter& painter, const QRectF& box, Swatch swatch, const Style& style) {
    const QPointF centre = box.center();
    const QPointF half(box.width() / 2 - 1, 0);
    switch (swatch) {
        case Swatch::Mark: paintMarks(painter, QPolygonF({centre}), style); break;
        case Swatch::Line:
            paintLine(painter, QPolygonF({centre - half, centre + half}), style);
            break;
        case Swatch::Curve:
            paintLine(painter, QPolygonF({centre - half, centre + half}), style);
            if (style.fill.isValid()) paintMarks(painter, QPolygonF({centre}), style);
            break;
        case Swatch::Arrow: paintArrow(painter, centre - half, centre + half, style); break;
        case Swatch::Disc: paintDisc(painter, centre, 5.5, style); break;
        case Swatch::Panel:
        case Swatch::Area:
            paintArea(painter, QRectF(centre - QPointF(7, 5), QSizeF(14, 10)), style);
            break;
        case Swatch::Stripes:
            for (const std::size_t stripe : {0U, 1U, 2U}) {
                const QPointF corner =
                    centre + QPointF(5.0 * static_cast<double>(stripe) - 7.5, -5);
                painter.fillRect(QRectF(corner, QSizeF(5, 10)),
                                 withOpacity(Theme::categoryColour(2 + 2 * stripe), 0.45));
            }
            break;
    }
}

void paintPaper(QPainter& painter, const QRectF& area, const Theme& theme) {
    if (theme.look() != Look::Transparent) painter.fillRect(area, theme.paper());
}

void paintPlate(QPainter& painter, const QRectF& box, const Theme& theme) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(withOpacity(theme.paper(), 0.78));
    painter.drawRoundedRect(box, 4, 4);
}

}  // namespace hillhop
