#include "widgets/render/labels.hpp"

#include <QFontMetricsF>
#include <QPainter>

#include "widgets/render/strokes.hpp"

namespace hillhop {
namespace {

constexpr double kNearestGap = 7;
constexpr double kPointRoom = 5;

/// Single letters name points and are bold; anything longer is a caption.
QFont fontFor(const ScreenLabel& label) {
    return label.text.size() == 1 ? Theme::labelFont() : Theme::captionFont();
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
    const double wanted = std::atan2(label.side.y(), label.side.x());
    for (const double gap : {kNearestGap, 18.0, 32.0, 50.0}) {
        for (const double turn : {0, 25, -25, 50, -50, 90, -90, 135, -135, 180}) {
            const QRectF box = boxTowards(label.at, size, wanted + radians(turn), gap);
            const auto overlaps = [&](const QRectF& other) { return box.intersects(other); };
            if (area.contains(box) && std::ranges::none_of(taken, overlaps)) return box;
        }
    }
    return boxTowards(label.at, size, wanted, kNearestGap);
}

}  // namespace

std::vector<QRectF> placeLabels(const std::vector<ScreenLabel>& labels, const QRectF& area) {
    std::vector<QRectF> taken;
    const QPointF room(kPointRoom, kPointRoom);
    taken.reserve(2 * labels.size());
    for (const ScreenLabel& label : labels) taken.emplace_back(label.at - room, label.at + room);
    for (const ScreenLabel& label : labels) taken.push_back(place(label, area, taken));
    return {taken.begin() + std::ssize(labels), taken.end()};
}

void paintLabels(QPainter& painter, const std::vector<ScreenLabel>& labels, const QRectF& area,
                 const Theme& theme) {
    const std::vector<QRectF> boxes = placeLabels(labels, area);
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const ScreenLabel& label = labels[i];
        const QRectF& box = boxes[i];
        const QPointF nearest(std::clamp(label.at.x(), box.left(), box.right()),
                              std::clamp(label.at.y(), box.top(), box.bottom()));
        if (QLineF(label.at, nearest).length() > 2 * kNearestGap) {
            paintLine(painter, QPolygonF({label.at, nearest}),
                      {.stroke = label.colour, .width = 0.8});
        }
        paintPlate(painter, box, theme);
        painter.setFont(fontFor(label));
        painter.setPen(label.colour);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, label.text);
    }
}

}  // namespace hillhop
