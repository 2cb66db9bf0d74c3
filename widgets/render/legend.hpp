#pragma once

#include <QRectF>
#include <QString>
#include <vector>

#include "core/model/explanation.hpp"
#include "widgets/render/theme.hpp"

class QPainter;

namespace hillhop {

struct LegendEntry {
    QString label;
    Swatch swatch{};
    Style style;
};

/// The height that the legend takes in an area this wide.
double legendHeight(const std::vector<LegendEntry>& entries, double width);

/// Paints the entries in rows along the bottom of `area`, unless those would be over `mostHeight`
/// tall.
void paintLegend(QPainter& painter, const std::vector<LegendEntry>& entries, const QRectF& area,
                 const Theme& theme, double mostHeight);

}  // namespace hillhop
