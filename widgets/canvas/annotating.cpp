#include "widgets/canvas/annotating.hpp"

#include "widgets/canvas/annotation_dialog.hpp"
#include "widgets/controls/rounding.hpp"
#include "widgets/render/strokes.hpp"

namespace hillhop {

Snap snappedOn(const CanvasState& canvas, Vec2 point, Qt::KeyboardModifiers modifiers,
               std::optional<Vec2> anchor) {
    point = roundedToward(point, canvas.pixel());
    if (modifiers.testFlag(Qt::ControlModifier)) return {point};
    return snapped(point, kGrabPixels * canvas.pixel(), canvas.picture, anchor);
}

void aimNote(Note& note, const CanvasState& canvas, Vec2 point, Qt::KeyboardModifiers modifiers) {
    const Snap snap = snappedOn(canvas, point, modifiers);
    const bool isOnBody =
        !modifiers.testFlag(Qt::ControlModifier) && boundsOfBody(canvas.picture).contains(point);
    note.arrow = isOnBody ? Note::Arrow::ToBody : Note::Arrow::ToPlace;
    note.place = snap.at;
}

void paintSnap(QPainter& painter, const CanvasState& canvas, const Snap& snap) {
    if (snap.to == Snap::To::Nothing || snap.to == Snap::To::Axis) return;
    paintDisc(painter, canvas.view.toScreen(snap.at), 6,
              {.stroke = canvas.theme.accent(), .width = 2.5});
}

std::optional<Annotation> askAbout(const Annotation& item, QPointF middle, Session& session,
                                   const CanvasState& canvas) {
    Annotation offered = item;
    if (Note* note = std::get_if<Note>(&offered);
        note != nullptr && note->arrow != Note::Arrow::ToPlace) {
        // A default arrow tip, in case the user chooses an arrow to a place.
        const double below = middle.y() < canvas.view.area.center().y() ? 110 : -110;
        note->place =
            roundedToward(canvas.view.toWorld(middle + QPointF(0, below)), canvas.pixel());
    }
    const View view = canvas.view;
    std::optional<Annotation> answer = AnnotationDialog::ask(session, offered);
    Note* note = answer ? std::get_if<Note>(&*answer) : nullptr;
    if (note != nullptr) {
        QRectF box = noteBoxOf(*note, view).box;
        box.moveCenter(middle);
        moveNoteTo(*note, box, view);
    }
    return answer;
}

}  // namespace hillhop
