#include "widgets/render/caption.hpp"

#include <QFontMetricsF>
#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>
#include <cmath>

namespace hillhop {

namespace {

constexpr double kCaptionInset = 1.2 * Theme::kMargin;

QFont captionBandFont() {
    QFont font = Theme::labelFont();
    font.setWeight(QFont::Normal);
    return font;
}

/// Breaks between words where it can, and within one that is wider than the band.
QStringList captionLines(QString words, double width) {
    // An SVG cannot hold control characters.
    words = words.trimmed()
                .replace('\n', QChar::LineSeparator)
                .replace(QRegularExpression(R"([\p{Cc}\x{FFFE}\x{FFFF}])"), " ");
    if (words.isEmpty()) return {};
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(words, captionBandFont());
    layout.setTextOption(wrapping);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width - 2 * kCaptionInset);
        lines.append(words.mid(line.textStart(), line.textLength()).trimmed());
    }
    layout.endLayout();
    return lines;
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
                if (theme.look() != Look::Transparent) painter.fillRect(band, theme.paper());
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
