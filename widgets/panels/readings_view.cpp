#include "widgets/panels/readings_view.hpp"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "widgets/render/strokes.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr int kIndent = 14;
constexpr int kLeading = 3;

}  // namespace

ReadingsView::ReadingsView() {
    setAccessibleName(tr("Readings"));
    setMinimumWidth(30 * fontMetrics().horizontalAdvance('0'));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Copy the Readings"), this,
              [this] { QGuiApplication::clipboard()->setText(asText()); });
}

void ReadingsView::setReadings(std::vector<Reading> readings) {
    readings_ = std::move(readings);
    setAccessibleDescription(asText());
    makeRoom();
    update();
}

QString ReadingsView::asText() const {
    QString text;
    for (const Reading& reading : readings_) {
        text += shown(reading.label) + (reading.value.empty() ? "" : "\t" + shown(reading.value)) +
                "\n";
    }
    return text;
}

int ReadingsView::heightOf(const Reading& reading) const {
    const int line = fontMetrics().height();
    if (!reading.value.empty()) return line + kLeading;
    const QRect needed =
        fontMetrics().boundingRect({0, 0, width(), 0}, Qt::TextWordWrap, shown(reading.label));
    // A lone sentence gets room for three lines, so that the numbers under it stay put.
    const bool alone =
        &reading == readings_.data() && readings_.size() > 1 && !readings_[1].value.empty();
    return std::max(needed.height(), alone ? 3 * line : line) + 2 * kLeading;
}

void ReadingsView::makeRoom() {
    if (!isVisible()) return;
    int height = 0;
    for (const Reading& reading : readings_) height += heightOf(reading);
    if (height > minimumHeight()) setMinimumHeight(height);
}

bool ReadingsView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto& help = dynamic_cast<QHelpEvent&>(*event);
    int bottom = 0;
    const auto under = std::ranges::find_if(readings_, [&](const Reading& reading) {
        return (bottom += heightOf(reading)) > help.y();
    });
    const QString formula = under != readings_.end() ? shown(under->formula) : QString();
    QToolTip::showText(help.globalPos(), asRichText(formula), this);
    return true;
}

void ReadingsView::resizeEvent(QResizeEvent* /*event*/) {
    makeRoom();
}

void ReadingsView::paintEvent(QPaintEvent* /*event*/) {
    makeRoom();
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int top = 0;
    for (const Reading& reading : readings_) {
        const QRect row(0, top, width(), heightOf(reading));
        top += row.height();
        if (reading.role)
            paintDisc(painter, {4.0, top - row.height() / 2.0}, 3.5,
                      {.fill = theme.style(*reading.role).key()});
        painter.setPen(theme.ink());
        if (reading.value.empty()) {
            painter.drawText(row.adjusted(0, kLeading, 0, 0), Qt::TextWordWrap,
                             shown(reading.label));
            continue;
        }
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, shown(reading.value));
        painter.setPen(theme.faintInk());
        painter.drawText(row.adjusted(kIndent, 0, 0, 0), Qt::AlignVCenter, shown(reading.label));
    }
}

}  // namespace hillhop
