#include "widgets/render/charts/bar_chart.hpp"

#include <QPainter>

#include "widgets/render/charts/axis.hpp"
#include "widgets/render/strokes.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

namespace {

constexpr double kChartPadding = 8;
constexpr Interval kBarRoom{40, 130};

struct ChartLayout {
    ChartLayout(const BarChart& chart, const QRectF& area) {
        const QFontMetricsF metrics(Theme::captionFont());
        row = metrics.height() + 3;
        for (const Bar& bar : chart.bars)
            labels = std::max(labels, metrics.horizontalAdvance(shown(bar.label)) + kChartPadding);
        const double words = labels + metrics.horizontalAdvance("  −0000.0");
        bars = kBarRoom.clamp(area.width() / 2 - words);
        width = words + bars;
        if (!chart.remark.empty())
            remark = metrics.boundingRect({0, 0, width, 1e4}, Qt::TextWordWrap, shown(chart.remark))
                         .height() +
                     3;
    }

    double row = 0;
    double labels = 0;
    double bars = 0;
    double width = 0;
    double remark = 0;
};

/// The axis range. It ends at a power of two, so that it holds still while the bars change.
Interval rangeOf(const BarChart& chart) {
    constexpr double kRoomAbove = 3;  // the positive range over the negative range
    double needed = 1e-6;
    for (const Bar& bar : chart.bars)
        needed = std::max({needed, bar.value, -kRoomAbove * bar.value});
    const double end = std::exp2(std::ceil(std::log2(needed)));
    return {-end / kRoomAbove, end};
}

/// A bar's value. The decimals depend on the chart's scale, so they stay fixed as the value moves.
QString amountText(double value, double fullScale) {
    const int decimals = std::clamp(3 - static_cast<int>(std::floor(std::log10(fullScale))), 0, 6);
    if (std::abs(value) >= 1e5) return QString::number(value, 'g', 2).replace('-', u'−');
    const bool isZero = std::abs(value) < 0.5 * std::pow(10, -decimals);
    return QString::number(isZero ? 0 : value, 'f', decimals).replace('-', u'−');
}

}  // namespace

QRectF barChartArea(const BarChart& chart, const QRectF& area) {
    const ChartLayout layout(chart, area);
    const QSizeF size(layout.width + 2 * kChartPadding,
                      layout.row * static_cast<double>(chart.bars.size() + 1) + layout.remark +
                          2 * kChartPadding);
    if (size.width() > 0.7 * area.width() || size.height() > 0.8 * area.height()) return {};
    return {area.topLeft() + QPointF(Theme::kMargin, Theme::kMargin), size};
}

void paintBarChart(QPainter& painter, const BarChart& chart, const QRectF& area,
                   const Theme& theme) {
    const QRectF box = barChartArea(chart, area);
    if (box.isEmpty()) return;
    const ChartLayout layout(chart, area);
    paintPlate(painter, box, theme);
    QRectF row(box.topLeft() + QPointF(kChartPadding, kChartPadding),
               QSizeF(layout.width, layout.row));
    const auto write = [&](const QString& text, Qt::Alignment side, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(row, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip, text);
    };
    painter.setFont(Theme::captionFont());
    write(shown(chart.title), Qt::AlignLeft, theme.ink());
    write(shown(symbolOf(chart.unit, chart.system)), Qt::AlignRight, theme.faintInk());

    const Interval range = rangeOf(chart);
    const Axis axis{range, {row.left() + layout.labels, row.left() + layout.labels + layout.bars}};
    const double zero = axis.toPixel(0);
    const double top = row.bottom();
    for (const Bar& bar : chart.bars) {
        row.translate(0, layout.row);
        const QRectF shape(QPointF(zero, row.top() + 3),
                           QPointF(axis.toPixel(bar.value), row.bottom() - 3));
        painter.fillRect(shape.normalized(), theme.style(bar.role).key());
        write(shown(bar.label), Qt::AlignLeft, theme.ink());
        write(amountText(bar.value, range.to), Qt::AlignRight, theme.ink());
    }
    paintLine(painter, QPolygonF{QPointF(zero, top), QPointF(zero, row.bottom())},
              {.stroke = theme.faintInk()});
    painter.setPen(theme.faintInk());
    painter.drawText(QRectF(row.bottomLeft() + QPointF(0, 3), QSizeF(layout.width, layout.remark)),
                     Qt::TextWordWrap | Qt::TextDontClip, shown(chart.remark));
}

}  // namespace hillhop
