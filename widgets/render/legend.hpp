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

/// How much it takes of an area this wide.
double legendHeight(const std::vector<LegendEntry>& entries, double width);

/// In rows along the bottom of `area`, unless those would be over `mostHeight` tall.
void paintLegend(QPainter& painter, const std::vector<LegendEntry>& entries, const QRectF& area,
                 const Theme& theme, double mostHeight);

}  // namespace hillhop
