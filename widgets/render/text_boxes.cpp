#include "widgets/render/text_boxes.hpp"

#include <QTextLayout>
#include <algorithm>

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

}  // namespace hillhop
