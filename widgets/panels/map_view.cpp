#include "widgets/panels/map_view.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include "widgets/controls/keys.hpp"
#include "widgets/render/strokes.hpp"

namespace hillhop {

MapView::MapView(Session& session) : session_(session), builder_(session.mapBuilder()) {
    setObjectName("mapView");
    setAccessibleName(tr("Map"));
    setFocusPolicy(Qt::TabFocus);
    session.watch(Change::Map | Change::Display, this, [this] {
        if (!builder_.map()) open_ = cursor_ = std::nullopt;
        update();
    });
}

std::optional<RunIndex> MapView::runUnder(QPointF pointer) const {
    return builder_.map() ? builder_.map()->runUnder(pointer, rect()) : std::nullopt;
}

SweepMap MapView::shownMap() const {
    return builder_.map().value().in(session_.view().units);
}

void MapView::setOpenRun(std::optional<RunIndex> run) {
    if (std::exchange(open_, run) != run) update();
}

bool MapView::wants(const QKeyEvent& key) const {
    return builder_.map() && (arrowStep(key) || isEnter(key));
}

bool MapView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(wants(dynamic_cast<QKeyEvent&>(*event)));
        return true;
    }
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto& help = dynamic_cast<QHelpEvent&>(*event);
    const std::optional<RunIndex> run = runUnder(help.pos());
    QToolTip::showText(help.globalPos(), run ? shownMap().describe(*run) : QString(), this);
    return true;
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    if (builder_.map()) {
        shownMap().figure(size(), theme).paint(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        const auto mark = [&](std::optional<RunIndex> run, Role role) {
            if (run)
                paintMarks(painter, QPolygonF({builder_.map()->cellOf(*run, rect()).center()}),
                           theme.style(role));
        };
        mark(open_, Role::Mass);
        if (hasFocus()) mark(cursor_, Role::Handle);
        return;
    }
    painter.setPen(theme.faintInk());
    painter.drawText(
        rect().adjusted(8, 8, -8, -8), Qt::AlignCenter | Qt::TextWordWrap,
        tr("A map shows how a result depends on two parameters. A click on it loads that run."));
}

void MapView::keyPressEvent(QKeyEvent* event) {
    if (!wants(*event)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const SweepMap map = shownMap();
    const MapTile from = map.tileOf(cursor_.value_or(open_.value_or(map.sweep().size() / 2)));
    const QPoint step = arrowStep(*event).value_or(QPoint());
    cursor_ = map.runAt({std::clamp<RunIndex>(from.x + step.x(), 0, map.width() - 1),
                         std::clamp<RunIndex>(from.y - step.y(), 0, map.height() - 1)});
    setAccessibleDescription(map.describe(*cursor_));
    emit described(accessibleDescription().replace('\n', ", "));
    update();
    if (step.isNull()) emit runChosen(*cursor_);
}

void MapView::mousePressEvent(QMouseEvent* event) {
    cursor_ = runUnder(event->position());
    update();
    if (cursor_) emit runChosen(*cursor_);
}

}  // namespace hillhop
