#include "widgets/render/scoreboard.hpp"

#include <QPainter>

#include "widgets/render/words.hpp"

namespace hillhop {

void paintScoreboard(QPainter& painter, const std::vector<Reading>& readings, const QRectF& area,
                     const Theme& theme) {
    const QFontMetricsF large(Theme::headlineFont());
    const QFontMetricsF small(Theme::captionFont());
    QPointF corner = area.topLeft() + QPointF(2, 1.5) * Theme::kMargin;
    for (const Reading& reading : readings) {
        const QString label = shown(reading.label);
        const QString value = shown(reading.value);
        // Room for some digits more, so that the next column stands still as a number grows.
        const double room =
            std::max(large.horizontalAdvance(&reading == readings.data() ? "00000 px" : "00.0"),
                     small.horizontalAdvance(label));
        painter.setFont(Theme::captionFont());
        painter.setPen(withOpacity(theme.ink(), 0.75));
        painter.drawText(corner + QPointF(0, small.ascent()), label);
        painter.setFont(Theme::headlineFont());
        painter.setPen(reading.role ? theme.style(*reading.role).key() : theme.ink());
        painter.drawText(corner + QPointF(0, small.height() + large.ascent()), value);
        corner.rx() += std::max(room, large.horizontalAdvance(value)) + 2.5 * Theme::kMargin;
    }
}

}  // namespace hillhop
