#include "widgets/timeline/scrubber.hpp"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr double kEdgePixels = 4;

}  // namespace

Scrubber::Scrubber(Session& session) : session_(session) {
    setObjectName("scrubber");
    setAccessibleName(tr("Timeline"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    session.watch(Change::Overview | Change::TimeSpan | Change::Moment | Change::Playback |
                      Change::Display | Change::Losses,
                  this, [this] { update(); });
}

void Scrubber::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    rows().paint(painter, Theme::of(palette()));
}

bool Scrubber::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto& help = dynamic_cast<QHelpEvent&>(*event);
    QToolTip::showText(help.globalPos(), asRichText(rows().describe(help.pos())), this);
    return true;
}

Scrubber::Drag Scrubber::dragHold(QPointF from) {
    const TimelineRows layout = rows();
    const FrameIndex grabbed = layout.frameAt(from.x());
    const std::optional<Hold> held = layout.holdAt(from);
    const Hold original = held.value_or(Hold{grabbed, grabbed});
    const auto nearEdge = [&](FrameIndex edge) {
        return std::abs(layout.xOf(edge) - from.x()) <= kEdgePixels;
    };
    // A narrow hold is all edges, and would otherwise be impossible to move.
    const bool wide = layout.xOf(original.to) - layout.xOf(original.from) > 3 * kEdgePixels;
    const bool movesEnd = !held || (wide && nearEdge(original.to));
    const bool movesStart = !movesEnd && wide && nearEdge(original.from);
    std::vector<Hold> others = session_.scene().holds();
    std::erase(others, original);

    return [=, this, gesture = session_.document().newGesture()](QPointF pointer) {
        const FrameIndex frame = layout.frameAt(pointer.x());
        const FrameIndex shift = std::max(frame - grabbed, -original.from);
        Hold hold{original.from + shift, std::min(original.to + shift, kLastFrame)};
        if (movesStart || movesEnd) {
            const FrameIndex fixed = movesEnd ? original.from : original.to;
            hold = {std::min(fixed, frame), std::max(fixed, frame)};
        }
        session_.document().change(
            held ? tr("Move a Hold") : tr("Draw a Hold"),
            [&](Scene& scene) {
                scene.setHolds(others);
                scene.addHold(hold);
            },
            gesture);
    };
}

Scrubber::Drag Scrubber::beginDrag(const QMouseEvent& event) {
    const TimelineRows layout = rows();
    const QPointF from = event.position();
    if (event.button() == Qt::MiddleButton) {
        return [this, from, axis = layout.axis()](QPointF pointer) {
            const double shift = axis.toValue(from.x()) - axis.toValue(pointer.x());
            session_.overviewBuilder().setSpan(
                Interval{axis.values.from + shift, axis.values.to + shift});
        };
    }
    if (event.button() != Qt::LeftButton) return {};
    Player& player = session_.player();
    if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        return [&player, layout, first = layout.frameAt(from.x())](QPointF pointer) {
            const FrameIndex frame = layout.frameAt(pointer.x());
            player.setLoop(FrameRange{std::min(first, frame), std::max(first, frame)});
        };
    }
    player.setPlaying(false);
    if (TimelineRows::isInHolds(from)) return dragHold(from);
    player.seek(layout.markAt(from).value_or(layout.frameAt(from.x())));
    return [&player, layout](QPointF pointer) { player.seek(layout.frameAt(pointer.x())); };
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    if (event->type() == QEvent::MouseButtonDblClick) {
        removeAt(event->position());
    } else {
        drag_ = beginDrag(*event);
    }
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) drag_(event->position());
}

void Scrubber::mouseReleaseEvent(QMouseEvent* /*event*/) {
    drag_ = {};
}

void Scrubber::wheelEvent(QWheelEvent* event) {
    const Axis axis = rows().axis();
    const double pivot = axis.values.clamp(axis.toValue(event->position().x()));
    const double factor = std::pow(1.3, -event->angleDelta().y() / 120.0);
    const double shift = -event->angleDelta().x() / 1200.0 * axis.values.size();
    session_.overviewBuilder().setSpan(Interval{pivot + shift + (axis.values.from - pivot) * factor,
                                                pivot + shift + (axis.values.to - pivot) * factor});
}

void Scrubber::removeAt(QPointF pointer) {
    if (const std::optional<Hold> hold = rows().holdAt(pointer)) {
        session_.document().change(tr("Delete the Hold"),
                                   [&](Scene& scene) { scene.clearHolds(*hold); });
    } else if (const std::optional<FrameIndex> frame = rows().editAt(pointer)) {
        session_.document().change(tr("Remove the Edit"),
                                   [&](Scene& scene) { scene.removeEditsAt(*frame); });
    }
}

void Scrubber::contextMenuEvent(QContextMenuEvent* event) {
    const QPointF pointer = event->pos();
    QMenu menu(this);
    const auto remove = [this, pointer] { removeAt(pointer); };
    if (rows().holdAt(pointer)) menu.addAction(tr("Delete the Hold"), this, remove);
    if (rows().editAt(pointer)) menu.addAction(tr("Remove the Edit"), this, remove);
    if (session_.player().loop())
        menu.addAction(tr("Stop Looping"), this, [this] { session_.player().setLoop({}); });
    menu.addAction(tr("Show the Whole Run"), this,
                   [this] { session_.overviewBuilder().setSpan({}); });
    menu.exec(event->globalPos());
}

}  // namespace hillhop
