#pragma once

#include <QRectF>
#include <QString>
#include <vector>

#include "widgets/render/theme.hpp"

class QPainter;

namespace hillhop {

struct ScreenLabel {
    QPointF at;
    QPointF side;  ///< the direction from `at` to the label
    QString text;
    QColor colour;
    bool bold = false;
};

struct Obstacles {
    std::vector<QRectF> covers;  ///< areas that are painted over the labels
    std::vector<QRectF> bodies;
    std::vector<QPolygonF> scenery;
};

/// A box for each label, inside `area` and clear of the other boxes, of the labelled points and, if
/// possible, of `obstacles`. A label with no side names an area, and gets an empty box if its place
/// is taken, or if the same text is shown elsewhere.
std::vector<QRectF> placeLabels(const std::vector<ScreenLabel>& labels, const QRectF& area,
                                const Obstacles& obstacles = {});

void paintLabels(QPainter& painter, const std::vector<ScreenLabel>& labels,
                 const std::vector<QRectF>& boxes, const Theme& theme);

}  // namespace hillhop
