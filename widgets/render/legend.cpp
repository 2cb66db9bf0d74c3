#include "widgets/render/legend.hpp"

#include <QFontMetricsF>
#include <QPainter>

#include "widgets/render/strokes.hpp"

namespace hillhop {

namespace {

constexpr double kLegendGap = 4;
constexpr double kInset = Theme::kMargin + kLegendGap;

/// A box for each entry, laid out from the origin.
std::vector<QRectF> cellsOf(const std::vector<LegendEntry>& entries, double width) {
    const QFontMetricsF metrics(Theme::captionFont());
    std::vector<QRectF> cells;
    QPointF next;
    for (const LegendEntry& entry : entries) {
        const QSizeF size(
            Theme::kSwatchWidth + metrics.horizontalAdvance(entry.label) + 3 * kLegendGap,
            metrics.height() + 2);
        if (next.x() > 0 && next.x() + size.width() > width - 2 * kInset)
            next = {0, next.y() + size.height()};
        cells.emplace_back(next, size);
        next.rx() += size.width();
    }
    return cells;
}

}  // namespace

double legendHeight(const std::vector<LegendEntry>& entries, double width) {
    return entries.empty() ? 0 : cellsOf(entries, width).back().bottom() + kInset + kLegendGap;
}

std::vector<QRectF> legendBoxes(const std::vector<LegendEntry>& entries, const QRectF& area,
                                double mostHeight) {
    std::vector<QRectF> cells = cellsOf(entries, area.width());
    if (cells.empty() || cells.back().bottom() > mostHeight) return {};
    const QPointF origin(area.left() + kInset, area.bottom() - kInset - cells.back().bottom());
    for (QRectF& cell : cells) cell.translate(origin);
    return cells;
}

void paintLegend(QPainter& painter, const std::vector<LegendEntry>& entries, const QRectF& area,
                 const Theme& theme, double mostHeight) {
    const std::vector<QRectF> cells = legendBoxes(entries, area, mostHeight);
    if (cells.empty()) return;
    QRectF all;
    for (const QRectF& cell : cells) all |= cell;
    paintPlate(painter, all.marginsAdded(QMarginsF() + kLegendGap), theme);

    for (std::size_t i = 0; i < entries.size(); ++i) {
        const QRectF& cell = cells[i];
        QFont font = Theme::captionFont();
        font.setStrikeOut(!entries[i].isOn);
        painter.setFont(font);
        painter.setOpacity(entries[i].isOn ? 1 : 0.45);
        paintSwatch(painter, {cell.topLeft(), QSizeF(Theme::kSwatchWidth, cell.height())},
                    entries[i].swatch,
                    entries[i].swatch == Swatch::Panel ? Style{.stroke = theme.ink(), .width = 1}
                                                       : entries[i].style);
        painter.setPen(theme.ink());
        painter.drawText(cell.adjusted(Theme::kSwatchWidth + kLegendGap, 0, 0, 0),
                         Qt::AlignVCenter | Qt::TextDontClip, entries[i].label);
    }
    painter.setOpacity(1);
}

}  // namespace hillhop
