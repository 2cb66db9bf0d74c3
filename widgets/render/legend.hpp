#pragma once

#include <QRectF>
#include <QString>
#include <vector>

#include "core/sim/model/explanation.hpp"
#include "widgets/render/theme.hpp"

class QPainter;

namespace hillhop {

struct LegendEntry {
    QString label;
    Swatch swatch{};
    Style style;
    const Overlay* overlay = nullptr;  ///< if the entry is a switch, the overlay that it toggles
    bool isOn = true;
};

/// The height that the legend takes in an area this wide.
double legendHeight(const std::vector<LegendEntry>& entries, double width);
/// In a thumbnail a legend would hide what it explains.
inline double mostLegendHeight(const QRectF& area) {
    return area.height() / 5;
}

/// Where `paintLegend` puts each entry. There are none if it would paint nothing.
std::vector<QRectF> legendBoxes(const std::vector<LegendEntry>& entries, const QRectF& area,
                                double mostHeight);

/// Paints the entries in rows along the bottom of `area`, unless those would be over `mostHeight`
/// tall.
void paintLegend(QPainter& painter, const std::vector<LegendEntry>& entries, const QRectF& area,
                 const Theme& theme, double mostHeight);

}  // namespace hillhop
