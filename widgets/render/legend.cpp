#include "widgets/render/legend.hpp"

#include <QFontMetricsF>
#include <QPainter>

#include "widgets/render/strokes.hpp"

namespace hillhop {

void paintLegend(QPainter& painter, const std::vector<LegendEntry>& entries, const QRectF& area,
                 const Theme& theme, double mostHeight) {
    constexpr double kGap = 4;
    const QFontMetricsF metrics(Theme::captionFont());
    const QRectF room = area.marginsRemoved(QMarginsF() + Theme::kMargin + kGap);
    std::vector<QRectF> cells;
    QRectF all;
    QPointF next;
    for (const LegendEntry& entry : entries) {
        const double width =
            Theme::kSwatchWidth + metrics.horizontalAdvance(entry.label) + 3 * kGap;
        if (next.x() > 0 && next.x() + width > room.width()) next = {0, all.bottom()};
        all |= cells.emplace_back(next, QSizeF(width, metrics.height() + 2));
        next.rx() += width;
    }
    if (entries.empty() || all.height() > mostHeight) return;

    const QPointF origin(room.left(), room.bottom() - all.height());
    paintPlate(painter, all.translated(origin).marginsAdded(QMarginsF() + kGap), theme);
    painter.setFont(Theme::captionFont());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const QRectF cell = cells[i].translated(origin);
        paintSwatch(painter, {cell.topLeft(), QSizeF(Theme::kSwatchWidth, cell.height())},
                    entries[i].swatch, entries[i].style);
        painter.setPen(theme.ink());
        painter.drawText(cell.adjusted(Theme::kSwatchWidth + kGap, 0, 0, 0),
                         Qt::AlignVCenter | Qt::TextDontClip, entries[i].label);
    }
}

}  // namespace hillhop
