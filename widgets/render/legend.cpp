#include "widgets/render/legend.hpp"

#include <QFontMetricsF>
#include <QPainter>

#include "widgets/render/strokes.hpp"

namespace hillhop {

namespace {

constexpr double kLegendGap = 4;
constexpr double kInset = Theme::kMargin + kLegendGap;

constexpr double kTickBox = 11;

double switchWidth(const LegendEntry& entry) {
    return entry.overlay != nullptr ? kTickBox + kLegendGap : 0;
}

double swatchWidth(const LegendEntry& entry) {
    if (entry.swatch == Swatch::Panel) return 0;
    if (entry.swatch == Swatch::Curve) return 2 * Theme::kSwatchWidth + kLegendGap;
    return (entry.swatch == Swatch::Mark ? kTickBox : Theme::kSwatchWidth) + kLegendGap;
}

void paintTickBox(QPainter& painter, QPointF left, bool isOn, const Theme& theme) {
    const QRectF box(left.x(), std::round(left.y() - kTickBox / 2), kTickBox, kTickBox);
    paintArea(painter, box.marginsRemoved(QMarginsF() + 0.5), {theme.paper(), theme.faintInk()});
    if (!isOn) return;
    paintLine(painter, QPolygonF({{2.5, 5.6}, {4.7, 8}, {8.7, 3}}).translated(box.topLeft()),
              {.stroke = theme.ink(), .width = 1.5});
}

/// A box for each entry, laid out from the origin.
std::vector<QRectF> cellsOf(const std::vector<LegendEntry>& entries, double width) {
    const QFontMetricsF metrics(Theme::captionFont());
    std::vector<QRectF> cells;
    QPointF next;
    for (const LegendEntry& entry : entries) {
        const QSizeF size(switchWidth(entry) + swatchWidth(entry) +
                              metrics.horizontalAdvance(entry.label) + 3 * kLegendGap,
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

    painter.setFont(Theme::captionFont());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const LegendEntry& entry = entries[i];
        QRectF rest = cells[i];
        if (entry.overlay != nullptr)
            paintTickBox(painter, {std::round(rest.left()), rest.center().y()}, entry.isOn, theme);
        rest.setLeft(rest.left() + switchWidth(entry));
        if (const double width = swatchWidth(entry); width > 0)
            paintSwatch(painter, {rest.topLeft(), QSizeF(width - kLegendGap, rest.height())},
                        entry.swatch, entry.style);
        painter.setPen(entry.isOn ? theme.ink() : theme.faintInk());
        painter.drawText(rest.adjusted(swatchWidth(entry), 0, 0, 0),
                         Qt::AlignVCenter | Qt::TextDontClip, entry.label);
    }
}

}  // namespace hillhop
