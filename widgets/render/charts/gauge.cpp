#include "widgets/render/charts/gauge.hpp"

#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "core/base/polygon.hpp"
#include "widgets/render/strokes.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

namespace {

constexpr double kGaugeGap = 9;

Vec2 toVec(QPointF point) {
    return {point.x(), point.y()};
}

QPointF toPoint(Vec2 vector) {
    return {vector.x, vector.y};
}

/// A protractor's arc on screen.
struct GaugeArc {
    explicit GaugeArc(const QPolygonF& points) : centre(points[1]) {
        const Vec2 first = toVec(points[0] - centre);
        const Vec2 second = toVec(points[2] - centre);
        start = unitOr(first, {1, 0});
        turn = Measurement{{first, Vec2(), second}}.turn();
        radius = std::min(44.0, 0.8 * std::min(length(first), length(second)));
    }

    [[nodiscard]] Vec2 wayAt(double share) const { return rotated(start, share * turn); }
    [[nodiscard]] QPointF at(double share) const { return centre + toPoint(radius * wayAt(share)); }

    QPointF centre;
    Vec2 start{};
    double turn = 0;
    double radius = 0;
};

/// The unit normal of a ruler on its label's side: upwards, or else to the right.
Vec2 labelSideOf(const QPolygonF& ends) {
    const Vec2 across = quarterTurn(unitOr(toVec(ends[1] - ends[0]), {1, 0}));
    return across.y < 0 || (across.y == 0 && across.x > 0) ? across : -across;
}

QRectF labelBeside(QPointF at, Vec2 way, const QString& words) {
    const QFontMetricsF metrics(Theme::labelFont());
    QRectF box(0, 0, metrics.horizontalAdvance(words) + 8, metrics.height() + 2);
    const double toEdge = (std::abs(way.x) * box.width() + std::abs(way.y) * box.height()) / 2;
    box.moveCenter(at + toPoint((kGaugeGap + toEdge) * way));
    return box;
}

/// A length as text, to a tenth of a pixel and with at least three digits.
QString lengthReading(double pixels, const Units& units) {
    const double value = units.shown(pixels, Unit::Pixels);
    const double finest = std::min(0.1 * units.scale(Unit::Pixels), value > 0 ? value / 100 : 1);
    const int decimals = std::clamp(static_cast<int>(std::ceil(-std::log10(finest) - 1e-9)), 0, 9);
    return QString::number(value, 'f', decimals) + " " + shown(units.symbol(Unit::Pixels));
}

void paintRuler(QPainter& painter, const Gauge& ruler, const Style& style) {
    constexpr int kMostTicks = 2000;
    const QLineF line(ruler.points[0], ruler.points[1]);
    const QPointF side = toPoint(labelSideOf(ruler.points));
    paintLine(painter, ruler.points, style);
    for (const QPointF& end : ruler.points)
        paintLine(painter, QPolygonF({end - 7 * side, end + 7 * side}), style);
    const double count = line.length() / ruler.tickPixels;
    if (count > kMostTicks) return;
    for (int tick = 1; tick < count; ++tick) {
        const QPointF at = line.pointAt(tick / count);
        paintLine(painter, QPolygonF({at, at + (tick % 5 == 0 ? 6.5 : 3.5) * side}),
                  {.stroke = style.stroke});
    }
}

void paintProtractor(QPainter& painter, const Gauge& protractor, const Style& style) {
    constexpr int kChords = 32;
    const GaugeArc arc(protractor.points);
    QPolygonF rim(kChords + 1);
    for (int i = 0; i <= kChords; ++i) rim[i] = arc.at(1.0 * i / kChords);
    paintArea(painter, QPolygonF(rim) << arc.centre, {.fill = withOpacity(style.stroke, 0.14)});
    paintLine(painter, rim, {.stroke = style.stroke});
    paintLine(painter, protractor.points, style);
    paintMarks(painter, protractor.points, {.fill = style.stroke, .markerRadius = 2.2});
}

}  // namespace

Gauge Gauge::of(const Measurement& measurement, const View& view, const Units& units) {
    Gauge gauge;
    const QString word = QString::fromStdString(measurement.label).simplified();
    for (const Vec2 point : measurement.points) gauge.points.append(view.toScreen(point));
    if (measurement.isRuler()) {
        constexpr double kLeastTickPixels = 6;
        const double pixelsInUnit = view.scale / units.scale(Unit::Pixels);
        gauge.tickPixels =
            pixelsInUnit * std::pow(10.0, std::ceil(std::log10(kLeastTickPixels / pixelsInUnit)));
        gauge.reading = word.isEmpty() ? lengthReading(measurement.distance(), units) : word;
        gauge.label = labelBeside((gauge.points[0] + gauge.points[1]) / 2,
                                  labelSideOf(gauge.points), gauge.reading);
    } else {
        const GaugeArc arc(gauge.points);
        const double angle = std::abs(degrees(measurement.turn()));
        gauge.reading = word.isEmpty() ? QString::number(angle, 'f', 1) + u'°' : word;
        // A narrow angle has no room between its arms.
        const bool isNarrow = std::abs(arc.turn) < radians(50);
        gauge.label = isNarrow ? labelBeside(arc.centre, -arc.wayAt(0.5), gauge.reading)
                               : labelBeside(arc.at(0.5), arc.wayAt(0.5), gauge.reading);
    }
    return gauge;
}

bool Gauge::passesNear(QPointF point, double reach) const {
    const Vec2 at = toVec(point);
    const auto passes = [&](QPointF from, QPointF to) {
        return distance(at, nearestOnSegment(toVec(from), toVec(to), at)) <= reach;
    };
    return std::ranges::adjacent_find(points, passes) != points.end();
}

void Gauge::paint(QPainter& painter, const Theme& theme) const {
    const Style style{.stroke = theme.ink(), .width = 1.5};
    (points.size() == 2 ? paintRuler : paintProtractor)(painter, *this, style);
    paintPlate(painter, label, theme);
    painter.setFont(Theme::labelFont());
    painter.setPen(theme.ink());
    painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, reading);
}

}  // namespace hillhop
