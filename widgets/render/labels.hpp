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
};

/// A box for each label, inside `area`, clear of the other boxes and of all labelled points.
std::vector<QRectF> placeLabels(const std::vector<ScreenLabel>& labels, const QRectF& area);

void paintLabels(QPainter& painter, const std::vector<ScreenLabel>& labels, const QRectF& area,
                 const Theme& theme);

}  // namespace hillhop
