#include "widgets/canvas/annotation_editing_tool.hpp"

#include <QPainter>

#include "core/base/polygon.hpp"
#include "widgets/canvas/handles.hpp"
#include "widgets/controls/keys.hpp"
#include "widgets/controls/rounding.hpp"
#include "widgets/render/strokes.hpp"

namespace hillhop {

auto AnnotationEditingTool::grips() const -> std::vector<Grip> {
    std::vector<Grip> all;
    // During playback a click is the game's button. The picture may also be of an earlier scene.
    const Annotations& items = session().scene().annotations();
    if (session().player().isPlaying() || session().loader().isBusy() || items.empty() ||
        session().player().moment()->playhead.scene().annotations() != items)
        return all;
    for (const NoteBox& note : canvas().annotations.notes) {
        all.push_back({{true, note.index}, note.box});
        if (note.tip) all.push_back({{true, note.index, 0}, {*note.tip, *note.tip}});
    }
    for (const Gauge& gauge : canvas().annotations.gauges) {
        all.push_back({{false, gauge.index}, gauge.label});
        std::size_t point = 0;
        for (const QPointF& at : gauge.points)
            all.push_back({{false, gauge.index, point++}, {at, at}});
    }
    std::erase_if(
        all, [this](const Grip& grip) { return !canvas().view.area.contains(grip.box.center()); });
    return all;
}

auto AnnotationEditingTool::gripOf(const AnnotationPart& part) const -> std::optional<Grip> {
    const std::vector<Grip> all = grips();
    const auto found = std::ranges::find(all, part, &Grip::part);
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

auto AnnotationEditingTool::chosenGrip() const -> std::optional<Grip> {
    return annotator().chosen() ? gripOf(*annotator().chosen()) : std::nullopt;
}

bool AnnotationEditingTool::isOnLineOf(const AnnotationPart& part, QPointF pointer) const {
    return !part.isNote &&
           std::ranges::any_of(canvas().annotations.gauges, [&](const Gauge& gauge) {
               return gauge.index == part.index && gauge.passesNear(pointer, 0.4 * kGrabPixels);
           });
}

auto AnnotationEditingTool::gripAt(QPointF pointer) const -> std::optional<Grip> {
    // Points win over boxes, and later boxes over earlier ones. The grab radius is small, so that a
    // scene handle under a point can still be grabbed by its rim.
    double nearest = 0.7 * kGrabPixels;
    std::optional<Grip> point;
    std::optional<Grip> box;
    for (const Grip& grip : grips()) {
        const double away = QLineF(grip.box.center(), pointer).length();
        if (!grip.part.point) {
            if (grip.box.contains(pointer) || isOnLineOf(grip.part, pointer)) box = grip;
        } else if (away <= nearest) {
            nearest = away;
            point = grip;
        }
    }
    return point ? point : box;
}

std::optional<Hover> AnnotationEditingTool::hover(const Pointer& pointer) {
    const std::optional<Grip> grip = gripAt(pointer.onScreen);
    if (!grip) return std::nullopt;
    if (grip->part.point)
        return Hover{Qt::CrossCursor, tr("Drag this point. With Ctrl it does not snap.")};
    return Hover{Qt::SizeAllCursor, tr("Drag to move it, or double-click to edit it.")};
}

void AnnotationEditingTool::choose(const Grip& grip) {
    annotator().choose(grip.part);
    nudge_.reset();
    session().messages().say(
        tr("%1: the arrows move it, Enter edits it, Delete deletes it, and Esc lets go.")
            .arg(Annotator::nameOf(annotator().chosenItem())));
}

auto AnnotationEditingTool::beginMove(const Grip& grip) const -> Move {
    const Grip whole = gripOf({grip.part.isNote, grip.part.index}).value_or(grip);
    return {grip, annotator().chosenItem(), whole.box, session().document().newGesture()};
}

bool AnnotationEditingTool::press(const Pointer& pointer) {
    const std::optional<Grip> grip = gripAt(pointer.onScreen);
    if (!grip) return false;
    choose(*grip);
    drag_ = beginMove(*grip);
    drag_->pressedAt = pointer.onScreen;
    drag_->isSecondClick = pointer.isSecondClick;
    return true;
}

void AnnotationEditingTool::drag(const Pointer& pointer) {
    if (!drag_) return;
    drag_->shift = pointer.onScreen - drag_->pressedAt;
    drag_->hasMoved = drag_->hasMoved || drag_->shift.manhattanLength() > kTremorPixels;
    if (drag_->hasMoved) apply(*drag_, pointer.modifiers);
}

void AnnotationEditingTool::release(const Pointer& /*pointer*/) {
    const std::optional<Move> ended = std::exchange(drag_, {});
    if (ended && ended->isSecondClick && !ended->hasMoved && hasChosen()) edit(*chosenGrip());
}

void AnnotationEditingTool::cancel() {
    if (drag_) session().document().revert(drag_->gesture);
    drag_.reset();
}

void AnnotationEditingTool::apply(Move& move, Qt::KeyboardModifiers modifiers) const {
    // An undo in the middle of a drag may have taken the item away.
    if (annotator().chosen() != move.grip.part) return;
    const std::optional<std::size_t> point = move.grip.part.point;
    const Vec2 shift =
        roundedToward(canvas().pixel() * Vec2(move.shift.x(), move.shift.y()), canvas().pixel());
    Annotation item = move.before;
    if (Note* note = std::get_if<Note>(&item)) {
        if (point)
            aimNote(*note, canvas(), canvas().view.toWorld(move.grip.box.center() + move.shift),
                    modifiers);
        moveNoteTo(*note, point ? move.words : move.words.translated(move.shift), canvas().view);
    } else if (std::vector<Vec2>& points = std::get<Measurement>(item).points; point) {
        move.snap =
            snappedOn(canvas(), points.at(*point) + shift, modifiers, points[*point == 1 ? 0 : 1]);
        points[*point] = move.snap.at;
    } else {
        points = translated(points, shift);
    }
    annotator().replaceChosen(item, move.gesture);
}

void AnnotationEditingTool::edit(const Grip& grip) {
    const Move present = beginMove(grip);
    const std::optional<Annotation> answer =
        askAbout(present.before, present.words.center(), session(), canvas());
    if (answer) annotator().replaceChosen(*answer);
}

bool AnnotationEditingTool::wants(const QKeyEvent& key) const {
    if (!hasChosen() || key.modifiers().testFlag(Qt::ControlModifier)) return false;
    return arrowStep(key) || isEnter(key) || key.key() == Qt::Key_Delete ||
           key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Escape;
}

void AnnotationEditingTool::pressKey(const QKeyEvent& key) {
    const std::optional<Grip> grip = chosenGrip();
    if (!grip) return;
    if (const std::optional<QPoint> step = arrowStep(key)) {
        // A held key is one undo step. Snapping is off, since it would cancel each small move.
        if (!nudge_ || !key.isAutoRepeat()) nudge_ = beginMove(*grip);
        nudge_->shift += *step;
        apply(*nudge_, Qt::ControlModifier);
    } else if (isEnter(key)) {
        edit(*grip);
    } else {
        session().messages().clear();
        key.key() == Qt::Key_Escape ? letGo() : annotator().eraseChosen();
    }
}

bool AnnotationEditingTool::chooseNext(int direction) {
    const std::optional<Grip> next = itemAfter(
        grips(), direction, [this](const Grip& grip) { return grip.part == annotator().chosen(); });
    next ? choose(*next) : letGo();
    return next.has_value();
}

void AnnotationEditingTool::paint(QPainter& painter) const {
    if (drag_ && drag_->hasMoved && drag_->grip.part.point) {
        paintSnap(painter, canvas(), drag_->snap);
        return;
    }
    const std::optional<Grip> chosen = chosenGrip();
    if (!chosen) return;
    if (chosen->part.point) {
        paintRing(painter, canvas(), canvas().view.toWorld(chosen->box.center()));
        return;
    }
    painter.setPen(QPen(canvas().theme.accent(), 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(chosen->box.marginsAdded(QMarginsF() + 2), 8, 8);
}

}  // namespace hillhop
