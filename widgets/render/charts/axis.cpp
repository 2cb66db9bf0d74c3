#include "widgets/render/charts/axis.hpp"

#include <QPainter>

#include "widgets/render/strokes.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

Axis Axis::in(const Units& units, Unit unit) const {
    const double from = units.shown(values.from, unit);
    const double to = units.shown(values.to, unit);
    return from <= to ? Axis{{from, to}, pixels} : Axis{{to, from}, {pixels.to, pixels.from}};
}

std::vector<double> Axis::ticks(double apart, double finest) const {
    const double least =
        std::max(finest, values.size() * apart / std::max(1.0, std::abs(pixels.size())));
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    double step = 10 * power;
    for (const double multiple : {5, 2, 1})
        step = multiple * power >= least ? multiple * power : step;
    std::vector<double> found;
    const double first = std::ceil(values.from / step);
    for (int i = 0; i < 100 && (first + i) * step <= values.to; ++i)
        found.push_back((first + i) * step + 0.0);
    // One tick gives no scale.
    constexpr double kLeastApart = 30;
    return found.size() < 2 && apart > kLeastApart ? ticks(0.7 * apart, finest) : found;
}

Interval padded(Interval values) {
    if (values.size() < 0) return {0, 1};
    // Rounding noise in a constant value must not fill the plot's height.
    const double size = std::max(std::abs(values.from), std::abs(values.to));
    return values.size() < 1e-5 * size + 1e-6 ? values.grown(std::max(1.0, 1e-3 * size))
                                              : values.grown(0.06 * values.size());
}

QString tickLabel(double value) {
    if (std::abs(value) >= 1e12) return QString::number(value, 'g', 3);
    if (std::abs(value) >= 1e6 && std::fmod(value, 1e4) == 0)
        return QString::number(value / 1e6, 'g', 6) + "M";
    if (std::abs(value) >= 1e4 && std::fmod(value, 1e3) == 0)
        return QString::number(value / 1e3, 'g', 9) + "k";
    return QString::number(value, 'g', 10);
}

void paintGrid(QPainter& painter, const View& view, double bottom, const QRectF& covered,
               const Theme& theme, const Units& units) {
    const QFontMetricsF metrics(Theme::captionFont());
    const double apart = 5 * metrics.height();
    const QRectF& area = view.area;
    const Rect seen = view.visible();
    const QString symbol = " " + shown(units.symbol(Unit::Pixels));

    const auto rule = [&](const QRectF& line, double value, QPointF labelAt) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(line, value == 0 ? theme.faintInk() : theme.style(Role::Grid).stroke);
        painter.setRenderHint(QPainter::Antialiasing);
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
        rule({x - 0.5, area.top(), 1, area.height()}, value, {x + 3, bottom - 4});
    }
    const Axis down = Axis{seen.y, {area.top(), area.bottom()}}.in(units, Unit::Level);
    for (const double value : down.ticks(apart)) {
        const double y = down.toPixel(value);
        // A label that would run into those along the bottom is left out.
        const bool isLow = y > bottom - 1.2 * metrics.height();
        rule({area.left(), y - 0.5, area.width(), 1}, value,
             {area.left() + 4, isLow ? bottom + 1 : y - 3});
    }
}

}  // namespace hillhop
