#include "widgets/render/note_box.hpp"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>
#include <algorithm>
#include <cmath>

#include "widgets/render/strokes.hpp"

namespace hillhop {

QStringList wrappedLines(const QString& words, const QFont& font, double width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QStringList lines;
    for (const QString& paragraph : words.split(u'\n')) {
        QTextLayout layout(paragraph, font);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines.append(paragraph.mid(line.textStart(), line.textLength()).trimmed());
        }
        layout.endLayout();
    }
    return lines;
}

QRectF keptInside(QRectF box, const QRectF& room) {
    box.moveLeft(std::max(room.left(), std::min(box.left(), room.right() - box.width())));
    box.moveTop(std::max(room.top(), std::min(box.top(), room.bottom() - box.height())));
    return box;
}

bool isClearOf(const QRectF& box, const std::vector<QRectF>& covers) {
    return std::ranges::none_of(covers, [&](const QRectF& cover) { return cover.intersects(box); });
}

namespace {

constexpr QMarginsF kNotePadding(11, 8, 11, 8);

/// The line spacing. It is the same in every language, though the Chinese font is taller.
double linePitch(const QFont& font) {
    return std::round(1.4 * font.pixelSize());
}

}  // namespace

NoteBox NoteBox::holding(const QString& words, QSizeF room) {
    constexpr int kUsualPixels = 15;
    constexpr int kLeastPixels = 9;
    constexpr double kUsualWidth = 340;
    const QSizeF inner = room.shrunkBy(kNotePadding).expandedTo({kUsualPixels, kUsualPixels});
    NoteBox note{.font = Theme::captionFont()};
    const auto wrapsInto = [&](int pixels, double width, double height) {
        note.font.setPixelSize(pixels);
        note.lines = wrappedLines(words.trimmed(), note.font, std::min(width, inner.width()));
        return static_cast<double>(note.lines.size()) * linePitch(note.font) <= height;
    };
    bool fits = wrapsInto(kUsualPixels, kUsualWidth, inner.height() / 2) ||
                wrapsInto(kUsualPixels, 1.6 * kUsualWidth, inner.height() / 2);
    for (int pixels = kUsualPixels; !fits && pixels >= kLeastPixels; pixels -= 2)
        fits = wrapsInto(pixels, 2.2 * kUsualWidth, inner.height());
    note.isCut = !fits;
    if (note.isCut) {
        note.lines.resize(std::max(1, static_cast<int>(inner.height() / linePitch(note.font))));
        note.lines.back() = u'…';
    }

    const QFontMetricsF metrics(note.font);
    double width = 0;
    for (const QString& line : note.lines) width = std::max(width, metrics.horizontalAdvance(line));
    const double height = static_cast<double>(note.lines.size()) * linePitch(note.font);
    note.box.setSize(QSizeF(std::ceil(width), height).grownBy(kNotePadding));
    return note;
}

void NoteBox::paintArrow(QPainter& painter, const Theme& theme) const {
    if (!tip || box.contains(*tip)) return;
    // The arrow starts under the box, so that it leaves the border cleanly at any angle.
    const QRectF core = box.marginsRemoved(kNotePadding);
    const QPointF from(Interval{core.left(), core.right()}.clamp(tip->x()),
                       Interval{core.top(), core.bottom()}.clamp(tip->y()));
    hillhop::paintArrow(painter, from, *tip, {.stroke = theme.ink(), .width = 1.5});
}

void NoteBox::paintBox(QPainter& painter, const Theme& theme) const {
    painter.setPen(QPen(theme.ink(), 1));
    painter.setBrush(theme.paper());
    painter.drawRoundedRect(box.marginsRemoved(QMarginsF() + 0.5), 6, 6);
    painter.setFont(font);
    const double pitch = linePitch(font);
    QPointF start =
        box.marginsRemoved(kNotePadding).topLeft() + QPointF(0, std::round(0.75 * pitch));
    for (const QString& line : lines) {
        painter.drawText(start, line);
        start.ry() += pitch;
    }
}

}  // namespace hillhop
