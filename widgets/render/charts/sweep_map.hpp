#pragma once

#include "core/analysis/sweep.hpp"
#include "widgets/render/charts/axis.hpp"
#include "widgets/render/figure.hpp"
#include "widgets/render/theme.hpp"

namespace hillhop {

/// One summary field over the two axes of a sweep: the first across, and the second up.
class SweepMap {
public:
    /// The most values along each axis.
    static constexpr RunIndex kMostCells = 4096;

    /// Throws an InputError unless the sweep has two axes that fit.
    SweepMap(Sweep sweep, std::size_t field);

    [[nodiscard]] const Sweep& sweep() const { return sweep_; }
    [[nodiscard]] const Column& column() const { return sweep_.fields().at(field_); }
    [[nodiscard]] RunIndex width() const { return sweep_.axes()[0].count; }
    [[nodiscard]] RunIndex height() const { return sweep_.axes()[1].count; }
    [[nodiscard]] RunIndex runAt(const MapTile& tile) const { return tile.x * height() + tile.y; }

    [[nodiscard]] MapTile tileOf(RunIndex run) const { return {run / height(), run % height()}; }
    void fill(const MapTile& tile, const Cells& summary);
    /// A display copy, with its axes and results in `system`. Do not call `fill` on the copy.
    [[nodiscard]] SweepMap in(UnitSystem system) const;

    /// One pixel for each cell.
    [[nodiscard]] QImage cellImage(const Theme& theme) const;
    void paint(QPainter& painter, const QRectF& area, const Theme& theme) const;
    [[nodiscard]] Figure figure(QSizeF size, const Theme& theme) const;

    [[nodiscard]] std::optional<RunIndex> runUnder(QPointF pointer, const QRectF& area) const;
    [[nodiscard]] QRectF cellOf(RunIndex run, const QRectF& area) const;
    /// Tooltip text for a map cell: its parameter values and result.
    [[nodiscard]] QString describe(RunIndex run) const;

private:
    [[nodiscard]] QRectF frameIn(const QRectF& area) const;
    [[nodiscard]] QString titleOf(const SweepAxis& axis) const;
    [[nodiscard]] QString textOf(const SweepAxis& axis, double value) const;
    /// The tick labels, each with its place as a share of the axis.
    [[nodiscard]] std::vector<std::pair<double, QString>> ticksOf(const SweepAxis& axis,
                                                                  double pixels,
                                                                  double apart) const;
    [[nodiscard]] Interval valueRange() const;
    [[nodiscard]] QColor colourOf(double value, Interval range) const;
    void paintAxes(QPainter& painter, const QRectF& area, const Theme& theme) const;
    void paintKey(QPainter& painter, const QRectF& area, Interval range, const Theme& theme) const;

    Sweep sweep_;
    std::size_t field_;
    Units units_;              ///< the axes' units; the cells share only the unit system
    std::vector<Cell> cells_;  ///< by run
};

}  // namespace hillhop
