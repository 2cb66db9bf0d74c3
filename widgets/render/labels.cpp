#include "widgets/render/labels.hpp"

#include <QFontMetricsF>
#include <QPainter>

#include "widgets/render/note_box.hpp"
#include "widgets/render/strokes.hpp"

namespace hillhop {
namespace {

constexpr int kNearestGap = 7;
constexpr int kFurthestGap = 75;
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

bool liesOnAny(const QRectF& box, const std::vector<QPolygonF>& outlines) {
    const QPointF half(box.width() / 2, 0);
    return std::ranges::any_of(outlines, [&](const QPolygonF& outline) {
        return std::ranges::any_of(
            std::array{box.center() - half, box.center(), box.center() + half},
            [&](QPointF point) { return outline.containsPoint(point, Qt::OddEvenFill); });
    });
}

QRectF place(const ScreenLabel& label, const QRectF& area, const std::vector<QRectF>& taken,
             const Obstacles& obstacles) {
    const QFontMetricsF metrics(fontFor(label));
    const QSizeF size(metrics.horizontalAdvance(label.text) + 6, metrics.height());
    const auto fits = [&](const QRectF& box, bool offBodies) {
        return isClearOf(box, taken) && (!offBodies || isClearOf(box, obstacles.bodies));
    };
    if (label.side.isNull()) {
        const QRectF box(label.at - QPointF(size.width(), size.height()) / 2, size);
        return area.contains(box) && fits(box, true) && !liesOnAny(box, obstacles.scenery)
                   ? box
                   : QRectF();
    }
    const auto towards = [&](double turn, double gap) {
        const double angle = std::atan2(label.side.y(), label.side.x()) + radians(turn);
        return keptInside(boxTowards(label.at, size, angle, gap), area);
    };
    // A crowded label goes further out in small steps, and turns aside only when that fails, so
    // from one frame to the next it slides. A letter stays by its point, even on a body.
    for (const bool offBodies : {label.text.size() > 1, false}) {
        for (const double turn : {0, 30, -30, 60, -60, 85, -85}) {
            for (int gap = kNearestGap; gap <= kFurthestGap; gap += 2) {
                if (const QRectF box = towards(turn, gap); fits(box, offBodies)) return box;
            }
        }
    }
    return towards(0, kNearestGap);
}

}  // namespace

std::vector<QRectF> placeLabels(const std::vector<ScreenLabel>& labels, const QRectF& area,
                                const Obstacles& obstacles) {
    std::vector<QRectF> taken = obstacles.covers;
    const QPointF room(kPointRoom, kPointRoom);

    for (const ScreenLabel& label : labels) {
        if (!label.side.isNull()) taken.emplace_back(label.at - room, label.at + room);
    }
    std::vector<QRectF> boxes(labels.size());
    QStringList placed;
    for (const bool sideless : {false, true}) {
        for (std::size_t i = 0; i < labels.size(); ++i) {
            if (labels[i].side.isNull() != sideless ||
                (sideless && placed.contains(labels[i].text)))
                continue;
            boxes[i] = place(labels[i], area, taken, obstacles);
            if (boxes[i].isEmpty()) continue;
            taken.push_back(boxes[i]);
            placed.append(labels[i].text);
        }
    }
    return boxes;
}

void paintLabels(QPainter& painter, const std::vector<ScreenLabel>& labels,
                 const std::vector<QRectF>& boxes, const Theme& theme) {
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
