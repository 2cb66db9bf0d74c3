#include "widgets/panels/phase_strip.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr double kChipGap = 4;
constexpr int kChipPadding = 8;

}  // namespace

PhaseStrip::PhaseStrip(Session& session)
    : session_(session), player_(session.player()), loader_(session.loader()) {
    setObjectName("phases");
    setAccessibleName(tr("Phases"));
    setToolTip(tr("Click a phase, or step through them with Shift+→ and Shift+←."));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    session.watch(Change::Moment | Change::Display, this, [this] { refresh(); });
}

QSize PhaseStrip::sizeHint() const {
    return {200, 2 * fontMetrics().height() + 2 * kChipPadding};
}

void PhaseStrip::refresh() {
    const std::vector<Phase>& phases = loader_.phases();
    const std::optional<std::size_t> current = player_.instant().phase;
    chips_.clear();
    caption_ = frameTitle(player_.frame(), session_.units());
    for (std::size_t i = 0; i < phases.size(); ++i) {
        const Phase& phase = phases[i];
        if (current ? phase.round != phases[*current].round : !phase.featured) continue;
        if (chips_.empty() && !phase.roundLabel.empty())
            caption_ += " · " + shown(phase.roundLabel);
        chips_.push_back({i, shown(phase.label)});
    }
    setAccessibleDescription(caption_);
    update();
}

std::vector<QRectF> PhaseStrip::chipBoxes() const {
    std::vector<QRectF> boxes;
    double x = 0;
    const int line = fontMetrics().height();
    for (const Chip& chip : chips_) {
        const double width = fontMetrics().horizontalAdvance(chip.label) + 2 * kChipPadding;
        boxes.emplace_back(x, line + kChipGap, width, line + kChipPadding);
        x += width + kChipGap;
    }
    const double squeeze = std::min(1.0, (width() - 1) / (x - kChipGap));
    for (QRectF& box : boxes)
        box.setRect(box.x() * squeeze + 0.5, box.y() + 0.5, box.width() * squeeze, box.height());
    return boxes;
}

void PhaseStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect(), Qt::AlignTop,
                     fontMetrics().elidedText(caption_, Qt::ElideRight, width()));
    const std::vector<QRectF> boxes = chipBoxes();
    for (std::size_t i = 0; i < chips_.size(); ++i) {
        const bool current = chips_[i].phase == player_.instant().phase;
        painter.setPen(palette().color(current ? QPalette::Highlight : QPalette::Mid));
        painter.setBrush(current ? palette().highlight() : palette().base());
        painter.drawRoundedRect(boxes[i], 5, 5);
        painter.setPen(palette().color(current ? QPalette::HighlightedText : QPalette::Text));
        painter.drawText(
            boxes[i], Qt::AlignCenter,
            fontMetrics().elidedText(chips_[i].label, Qt::ElideRight, qRound(boxes[i].width())));
    }
}

void PhaseStrip::mousePressEvent(QMouseEvent* event) {
    const std::vector<QRectF> boxes = chipBoxes();
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (!boxes[i].contains(event->position())) continue;
        const std::size_t phase = chips_[i].phase;
        const bool again = phase == player_.instant().phase;
        player_.pauseAt({player_.frame(), again ? std::nullopt : std::optional(phase)});
        return;
    }
}

}  // namespace hillhop
