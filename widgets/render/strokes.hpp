#pragma once

#include <QPolygonF>

#include "core/sim/model/explanation.hpp"
#include "widgets/render/theme.hpp"

class QPainter;

// Styled marks in screen coordinates.
namespace hillhop {

void paintArea(QPainter& painter, const QPolygonF& outline, const Style& style);
void paintLine(QPainter& painter, const QPolygonF& points, const Style& style);
void paintDisc(QPainter& painter, QPointF centre, double radius, const Style& style);
void paintMarks(QPainter& painter, const QPolygonF& points, const Style& style);
/// Paints upright bars that are one pixel wide and side by side.
void paintBars(QPainter& painter, const QList<QRect>& bars, const QColor& colour);
void paintArrow(QPainter& painter, QPointF from, QPointF to, const Style& style);

/// A sample of a style that fills `box`, for a legend.
void paintSwatch(QPainter& painter, const QRectF& box, Swatch swatch, const Style& style);

/// The background of a figure, unless that is transparent.
void paintPaper(QPainter& painter, const QRectF& area, const Theme& theme);
/// A backing for text over a picture.
void paintPlate(QPainter& painter, const QRectF& box, const Theme& theme);

}  // namespace hillhop
