#include "widgets/timeline/plots_view.hpp"

#include <QMouseEvent>
#include <QPainter>

#include "widgets/render/figure.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

PlotsView::PlotsView(Session& session) : session_(session) {
    setObjectName("plotsView");
    setAccessibleName(tr("Plots"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    session.watch(Change::Overview | Change::TimeSpan | Change::Display | Change::Scene, this,
                  [this] { invalidate(); });
    session.watch(Change::Moment, this, [this] { update(); });
}

void PlotsView::invalidate() {
    drawn_ = {};
    update();
}

bool PlotsView::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) invalidate();
    if (event->type() == QEvent::Leave) {
        pointer_.reset();
        update();
    }
    return QWidget::event(event);
}

void PlotsView::redrawIfStale() {
    if (!fitTo(*this, drawn_)) return;
    const OverviewBuilder& overviewBuilder = session_.overviewBuilder();
    const PlotChoice& choice = session_.view().plots;
    plots_ = layOutPlots({&session_.kind(), &overviewBuilder.overview(), overviewBuilder.span(),
                          choice.againstX, session_.units()},
                         choice.columns, rect());

    const Theme theme = Theme::of(palette());
    drawn_.fill(theme.paper());
    rasterise(drawn_, [&](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Plot& plot : plots_) plot.paint(painter, theme);
    });
}

const Plot* PlotsView::plotAt(QPointF pointer) {
    redrawIfStale();
    const auto found = std::ranges::find_if(
        plots_, [&](const Plot& plot) { return plot.area().contains(pointer); });
    return found == plots_.end() ? nullptr : &*found;
}

QStringList PlotsView::readoutAt(QPointF pointer) {
    const Plot* plot = plotAt(pointer);
    if (plot == nullptr) return {};
    const Overview& overview = session_.overviewBuilder().overview();
    const Column column = plottedColumn(session_.kind(), plot->column());
    const FrameIndex frame = plot->frameAt(pointer);
    const std::span<const Cell> cells = overview.cellsAt(frame);
    const auto [block, end] = overview.blocksOver(frame, frame);
    const std::vector<Text> labels = session_.laneLabels();

    const Units units = session_.units();
    // A resting ball's clearance of 1e-14 px is only rounding.
    const auto textOf = [&](double stored) {
        return shown(
            column.display(units.shown(std::abs(stored) < 1e-9 ? 0 : stored, column.unit)));
    };
    QStringList lines{frameTitle(frame, units)};
    for (std::size_t lane = 0; lane < labels.size() && block < end; ++lane) {
        const std::size_t channel = overview.channel(lane, plot->column());
        const Spread spread = overview.blocks[block]->spreads[channel];
        QString value = "–";
        if (!cells.empty() && cells[channel]) value = textOf(*cells[channel]);
        if (cells.empty() && !spread.empty()) {
            const bool isTurned = units.scale(column.unit) < 0;
            value = textOf(isTurned ? spread.high : spread.low) + " … " +
                    textOf(isTurned ? spread.low : spread.high);
        }
        lines.append(shown(labels[lane].in(units)) + "  " + value);
    }
    return lines;
}

void PlotsView::paintReadout(QPainter& painter, const Theme& theme) {
    const QStringList lines = readoutAt(*pointer_);
    if (lines.isEmpty()) return;
    const Plot* plot = plotAt(*pointer_);
    plot->paintCursor(painter, plot->frameAt(*pointer_), theme.faintInk());

    painter.setFont(Theme::captionFont());
    QRectF box = painter.boundingRect(QRectF(), 0, lines.join('\n')).adjusted(-5, -3, 5, 3);
    const bool fitsRight = pointer_->x() + 12 + box.width() < width();
    box.moveTo(fitsRight ? pointer_->x() + 12 : pointer_->x() - 12 - box.width(),
               std::max(1.0, std::min(pointer_->y(), height() - box.height() - 2)));
    painter.setPen(theme.rule());
    painter.setBrush(theme.paper());
    painter.drawRect(box);
    QPointF baseline = box.topLeft() + QPointF(5, 3 + painter.fontMetrics().ascent());
    for (qsizetype i = 0; i < lines.size(); ++i) {
        painter.setPen(i == 0 ? theme.ink() : theme.laneColour(static_cast<std::size_t>(i - 1)));
        painter.drawText(baseline, lines[i]);
        baseline.ry() += painter.fontMetrics().lineSpacing();
    }
}

void PlotsView::paintEvent(QPaintEvent* /*event*/) {
    redrawIfStale();
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    painter.drawImage(0, 0, drawn_);
    for (const Plot& plot : plots_)
        plot.paintCursor(painter, session_.player().frame(), theme.ink());
    if (pointer_) paintReadout(painter, theme);
}

void PlotsView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void PlotsView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    update();
    const Plot* plot = plotAt(*pointer_);
    if (plot == nullptr || !event->buttons().testFlag(Qt::LeftButton)) return;
    session_.player().pauseAt({plot->frameAt(*pointer_)});
}

}  // namespace hillhop
