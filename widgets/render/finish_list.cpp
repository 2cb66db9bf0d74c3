#include "widgets/render/finish_list.hpp"

#include <QPainter>

#include "core/params/wording.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr double kFinisherHeight = 18;
constexpr double kLongestFinisher = 220;

}  // namespace

FinishList::FinishList(const Shot& shot) {
    const QFontMetricsF metrics(Theme::captionFont());
    const auto add = [&](std::size_t lane, const Moment& moment, const Text& label) {
        const std::optional<double> time = moment.playhead.explainer()->finishTime();
        if (!time) return;
        // A ghost that sets off late counts its own frames.
        const double late =
            lane > 0 && shot.view.ghosts.size() >= lane && shot.view.ghosts[lane - 1].start
                ? static_cast<double>(shot.view.ghosts[lane - 1].start->frame)
                : 0;
        finishers_.push_back(
            {*time + late, lane,
             metrics.elidedText(printable(shown(label.in(shot.units()))).simplified(),
                                Qt::ElideRight, kLongestFinisher),
             shown(timeText(*time + late).in(shot.units()))});
    };
    add(0, *shot.moment, shot.label());
    for (std::size_t i = 0; i < shot.ghosts.size(); ++i)
        add(i + 1, *shot.ghosts[i].moment, shot.ghosts[i].label);
    std::ranges::stable_sort(finishers_, {}, &Finisher::time);
    for (std::size_t i = 0; i < finishers_.size(); ++i)
        finishers_[i].name.prepend(QString::number(i + 1) + ". ");
}

QRectF FinishList::areaAt(QPointF corner) const {
    if (finishers_.empty()) return {};
    const QFontMetricsF metrics(Theme::captionFont());
    double width = 0;
    for (const Finisher& finisher : finishers_)
        width = std::max(width, metrics.horizontalAdvance(finisher.name + finisher.when));
    return {corner,
            QSizeF(width + 4 * Theme::kMargin,
                   static_cast<double>(finishers_.size()) * kFinisherHeight + Theme::kMargin)};
}

void FinishList::paint(QPainter& painter, QPointF corner, const Theme& theme) const {
    if (finishers_.empty()) return;
    const QRectF area = areaAt(corner);
    painter.setPen(theme.rule());
    painter.setBrush(withOpacity(theme.paper(), 0.9));
    painter.drawRoundedRect(area, 6, 6);
    painter.setFont(Theme::captionFont());
    QRectF row(corner + QPointF(1, 0.5) * Theme::kMargin,
               QSizeF(area.width() - 2 * Theme::kMargin, kFinisherHeight));
    for (const Finisher& finisher : finishers_) {
        painter.setPen(finisher.lane == 0 ? theme.ink() : theme.laneColour(finisher.lane));
        painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter, finisher.name);
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, finisher.when);
        row.translate(0, kFinisherHeight);
    }
}

}  // namespace hillhop
