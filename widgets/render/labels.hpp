#pragma once

#include <QRectF>
#include <QString>
#include <vector>

#include "widgets/render/theme.hpp"

class QPainter;

namespace hillhop {

struct ScreenLabel {
    QPointF at;
    QPointF side;  ///< the direction in which it lies from `at`
    QString text;
    QColor colour;
    bool bold = false;
};

struct Obstacles {
    std::vector<QRectF> covers;  ///< of what is painted over the labels

    std::vector<QRectF> bodies;
    std::vector<QPolygonF> scenery;
};

/// A box for each label, on its own side as far as `area` allows, clear of the other boxes and of
/// all labelled points, and if it can be of `obstacles`. A label with no side comes last, and gets
/// an empty box if its place is taken or its words are shown already.
std::vector<QRectF> placeLabels(const std::vector<ScreenLabel>& labels, const QRectF& area,
                                const Obstacles& obstacles = {});

void paintLabels(QPainter& painter, const std::vector<ScreenLabel>& labels,
                 const std::vector<QRectF>& boxes, const Theme& theme);

}  // namespace hillhop
