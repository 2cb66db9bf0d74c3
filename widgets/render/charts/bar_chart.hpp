#pragma once

#include <QRectF>

#include "core/sim/model/explanation.hpp"
#include "widgets/render/theme.hpp"

class QPainter;

namespace hillhop {

/// Where the chart goes in a picture's `area`. It is empty if there is no room.
QRectF barChartArea(const BarChart& chart, const QRectF& area);

void paintBarChart(QPainter& painter, const BarChart& chart, const QRectF& area,
                   const Theme& theme);

}  // namespace hillhop
