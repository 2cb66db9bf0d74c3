#include "widgets/render/caption.hpp"

#include <QFontMetricsF>
#include <QPainter>
#include <cmath>

#include "widgets/render/note_box.hpp"
#include "widgets/render/strokes.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

namespace {

constexpr double kCaptionInset = 1.2 * Theme::kMargin;

QFont captionBandFont() {
    QFont font = Theme::labelFont();
    font.setWeight(QFont::Normal);
    return font;
}

QStringList captionLines(const QString& words, double width) {
    const QString caption = printable(words.trimmed());
    if (caption.isEmpty()) return {};
    return wrappedLines(caption, captionBandFont(), width - 2 * kCaptionInset);
}

double captionLineHeight() {
    return 1.45 * captionBandFont().pixelSize();
}

}  // namespace

double captionHeight(const QString& words, double width) {
    const auto count = static_cast<double>(captionLines(words, width).size());
    return count == 0 ? 0 : std::ceil(count * captionLineHeight() + kCaptionInset);
}

Layer captionLayer(const QString& words, const QRectF& band, const Theme& theme) {
    return {band, [=](QPainter& painter) {
                paintPaper(painter, band, theme);
                painter.setFont(captionBandFont());
                painter.setPen(theme.ink());
                QRectF row(band.left() + kCaptionInset, band.top() + kCaptionInset / 2,
                           band.width() - 2 * kCaptionInset, captionLineHeight());
                for (const QString& line : captionLines(words, band.width())) {
                    painter.drawText(row, Qt::AlignVCenter | Qt::TextDontClip, line);
                    row.translate(0, row.height());
                }
            }};
}

}  // namespace hillhop
