#pragma once

#include <QPolygonF>

#include "core/analysis/overview.hpp"
#include "core/sim/timeline/view_state.hpp"
#include "widgets/render/charts/axis.hpp"
#include "widgets/render/theme.hpp"

class QPainter;

namespace hillhop {

/// What the plots are made from.
struct PlotSource {
    const SceneKind* kind = nullptr;
    const Overview* overview = nullptr;
    Interval frames;
    bool againstX = false;
    Units units{};
};

/// One column of every lane, reduced to what its area can show. It keeps no link to its source.
class Plot {
public:
    Plot(const PlotSource& source, std::size_t column, const QRectF& area);

    [[nodiscard]] const QRectF& area() const { return area_; }
    [[nodiscard]] std::size_t column() const { return column_; }

    void paint(QPainter& painter, const Theme& theme) const;
    void paintCursor(QPainter& painter, FrameIndex frame, const QColor& colour) const;
    /// The frame of the main run that is nearest to `pointer`.
    [[nodiscard]] FrameIndex frameAt(QPointF pointer) const;

private:
    /// A value over some frames: one frame, or a block of them.
    struct Sample {
        FrameIndex frame;
        Interval across;
        Interval up;
    };
    /// One lane's curve: polylines or, with too many frames, a min-max bar for each pixel column.
    struct Curve {
        std::vector<QPolygonF> lines;
        QList<QRect> bars;
    };

    [[nodiscard]] std::vector<Sample> samplesOf(const PlotSource& source, std::size_t lane) const;
    [[nodiscard]] Curve curveOf(const std::vector<Sample>& samples) const;
    [[nodiscard]] QString labelOf(double tick) const;
    /// Whether the name of the lower axis has room for a line of its own.
    [[nodiscard]] bool isTall() const { return area_.height() >= 160; }
    void paintAxes(QPainter& painter, const Theme& theme) const;

    QRectF area_;
    QRectF frame_;
    std::size_t column_;
    Column described_;
    Units units_;
    bool againstX_;
    bool detailed_;
    Axis across_;  ///< in stored units
    Axis up_;      ///< in display units
    std::vector<Curve> curves_;
    std::vector<Sample> main_;  ///< the main run, kept only against x to find frames by position
};

/// Lays plots side by side in a wide area, and one above the other in a tall one.
std::vector<Plot> layOutPlots(const PlotSource& source, const std::vector<std::size_t>& columns,
                              const QRectF& area);

/// The scene's column of this index, or the distance to the ghosts.
Column plottedColumn(const SceneKind& kind, std::size_t column);

}  // namespace hillhop
