#pragma once

#include <QRectF>
#include <QString>
#include <vector>

#include "widgets/render/theme.hpp"

class QPainter;

namespace hillhop {

struct ScreenLabel {
    QPointF at;
    QPointF side;  ///< the direction in which it would like to be
    QString text;
    QColor colour;
    bool bold = false;
};

/// A box for each label, inside `area`, clear of the other boxes and of all labelled points.
/// A label with no side comes last, and gets an empty box if its place is taken.
std::vector<QRectF> placeLabels(const std::vector<ScreenLabel>& labels, const QRectF& area);

void paintLabels(QPainter& painter, const std::vector<ScreenLabel>& labels, const QRectF& area,
                 const Theme& theme);

}  // namespace hillhop
