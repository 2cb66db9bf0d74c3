#include "widgets/panels/map_view.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace hillhop {

MapView::MapView(const Mapper& mapper, QWidget* parent) : QWidget(parent), mapper_(mapper) {
    setObjectName("mapView");
    setAccessibleName(tr("Map"));
    connect(&mapper, &Mapper::changed, this, qOverload<>(&QWidget::update));
}

std::optional<RunIndex> MapView::runUnder(QPointF pointer) const {
    return mapper_.map() ? mapper_.map()->runUnder(pointer, rect()) : std::nullopt;
}

bool MapView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto& help = dynamic_cast<QHelpEvent&>(*event);
    const std::optional<RunIndex> run = runUnder(help.pos());
    QToolTip::showText(help.globalPos(), run ? mapper_.map()->describe(*run) : QString(), this);
    return true;
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    if (mapper_.map()) {
        mapper_.map()->figure(size(), theme).paint(painter);
        return;
    }
    painter.setPen(theme.faintInk());
    painter.drawText(
        rect().adjusted(8, 8, -8, -8), Qt::AlignCenter | Qt::TextWordWrap,
        tr("A map shows how a result depends on two parameters. A click on it loads that run."));
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<RunIndex> run = runUnder(event->position())) emit runChosen(*run);
}

}  // namespace hillhop
