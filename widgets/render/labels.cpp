#include "widgets/render/labels.hpp"

#include <QFontMetricsF>
#include <QPainter>

#include "widgets/render/strokes.hpp"

namespace hillhop {
namespace {

constexpr double kNearestGap = 7;
constexpr double kPointRoom = 5;

QFont fontFor(const ScreenLabel& label) {
    return label.bold ? Theme::labelFont() : Theme::captionFont();
}

QRectF boxTowards(QPointF at, QSizeF size, double angle, double gap) {
    const QPointF way(std::cos(angle), std::sin(angle));
    const double toEdge =
        0.5 / std::max(std::abs(way.x()) / size.width(), std::abs(way.y()) / size.height());
    QRectF box({}, size);
    box.moveCenter(at + way * (gap + toEdge));
    return box;
}

QRectF place(const ScreenLabel& label, const QRectF& area, const std::vector<QRectF>& taken) {
    const QFontMetricsF metrics(fontFor(label));
    const QSizeF size(metrics.horizontalAdvance(label.text) + 6, metrics.height());
    const auto fits = [&](const QRectF& box) {
        return area.contains(box) && std::ranges::none_of(taken, [&](const QRectF& other) {
                   return box.intersects(other);
               });
    };
    if (label.side.isNull()) {
        const QRectF box(label.at - QPointF(size.width(), size.height()) / 2, size);
        return fits(box) ? box : QRectF();
    }
    const double wanted = std::atan2(label.side.y(), label.side.x());
    for (const double gap : {kNearestGap, 18.0, 32.0, 50.0}) {
        for (const double turn : {0, 25, -25, 50, -50, 90, -90, 135, -135, 180}) {
            const QRectF box = boxTowards(label.at, size, wanted + radians(turn), gap);
            if (fits(box)) return box;
        }
    }
    return boxTowards(label.at, size, wanted, kNearestGap);
}

}  // namespace

std::vector<QRectF> placeLabels(const std::vector<ScreenLabel>& labels, const QRectF& area) {
    std::vector<QRectF> taken;
    const QPointF room(kPointRoom, kPointRoom);
    for (const ScreenLabel& label : labels) {
        if (!label.side.isNull()) taken.emplace_back(label.at - room, label.at + room);
    }
    std::vector<QRectF> boxes(labels.size());
    for (const bool sideless : {false, true}) {
        for (std::size_t i = 0; i < labels.size(); ++i) {
            if (labels[i].side.isNull() == sideless)
                boxes[i] = taken.emplace_back(place(labels[i], area, taken));
        }
    }
    return boxes;
}

void paintLabels(QPainter& painter, const std::vector<ScreenLabel>& labels, const QRectF& area,
                 const Theme& theme) {
    const std::vector<QRectF> boxes = placeLabels(labels, area);
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const ScreenLabel& label = labels[i];
        const QRectF& box = boxes[i];
        if (box.isEmpty()) continue;
        const QPointF nearest(std::clamp(label.at.x(), box.left(), box.right()),
                              std::clamp(label.at.y(), box.top(), box.bottom()));
        if (QLineF(label.at, nearest).length() > 2 * kNearestGap) {
            paintLine(painter, QPolygonF({label.at, nearest}),
                      {.stroke = label.colour, .width = 0.8});
        }
        if (!label.side.isNull()) paintPlate(painter, box, theme);
        painter.setFont(fontFor(label));
        painter.setPen(label.colour);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, label.text);
    }
}

}  // namespace hillhop
