#pragma once

#include <QPolygonF>
#include <QString>

#include "core/params/units.hpp"
#include "core/sim/timeline/annotations.hpp"
#include "widgets/render/theme.hpp"
#include "widgets/render/view.hpp"

class QPainter;

namespace hillhop {

/// A ruler or a protractor as it stands on a picture.
struct Gauge {
    std::size_t index = 0;  ///< among the scene's measurements
    QPolygonF points{};
    QString reading{};
    QRectF label{};
    double tickPixels = 0;  ///< between a ruler's marks

    static Gauge of(const Measurement& measurement, const View& view, const Units& units);

    /// Whether a line of it comes within `reach` of `point`.
    [[nodiscard]] bool passesNear(QPointF point, double reach) const;
    void paint(QPainter& painter, const Theme& theme) const;
};

}  // namespace hillhop
