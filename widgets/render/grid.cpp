#include "widgets/render/grid.hpp"

#include <QPainter>

#include "widgets/render/axis.hpp"
#include "widgets/render/strokes.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

void paintGrid(QPainter& painter, const View& view, double bottom, const QRectF& covered,
               const Theme& theme, const Units& units) {
    const QFontMetricsF metrics(Theme::captionFont());
    const double apart = 5 * metrics.height();
    const QRectF& area = view.area;
    const Rect seen = view.visible();
    const QString symbol = " " + shown(units.symbol(Unit::Pixels));

    const auto rule = [&](QPointF from, QPointF to, double value, QPointF labelAt) {
        paintLine(painter, QPolygonF{from, to},
                  value == 0 ? Style{.stroke = theme.faintInk()} : theme.style(Role::Grid));
        const QString label = QString::number(value, 'g', 12).replace('-', u'−') + symbol;
        const QRectF box(labelAt - QPointF(0, metrics.ascent()), metrics.size(0, label));
        if (labelAt.y() > bottom || !area.contains(box) || covered.intersects(box)) return;
        painter.setPen(theme.faintInk());
        painter.drawText(labelAt, label);
    };
    painter.setFont(Theme::captionFont());
    const Axis across = Axis{seen.x, {area.left(), area.right()}}.in(units, Unit::Pixels);
    for (const double value : across.ticks(apart)) {
        const double x = across.toPixel(value);
        rule({x, area.top()}, {x, area.bottom()}, value, {x + 3, bottom - 4});
    }
    const Axis down = Axis{seen.y, {area.top(), area.bottom()}}.in(units, Unit::Level);
    for (const double value : down.ticks(apart)) {
        const double y = down.toPixel(value);
        // A label that would run into those along the bottom is left out.
        const bool isLow = y > bottom - 1.2 * metrics.height();
        rule({area.left(), y}, {area.right(), y}, value,
             {area.left() + 4, isLow ? bottom + 1 : y - 3});
    }
}

}  // namespace hillhop
