#include "widgets/canvas/annotation_adding_tool.hpp"

#include "core/sim/timeline/lesson.hpp"
#include "widgets/render/strokes.hpp"

namespace hillhop {

Snap AnnotationAddingTool::target() const {
    // A note's first point is left as it is, for `aimNote` to tell whether it is on the body.
    if (session().annotator().adding() == AnnotationKind::Note) return {aim()};
    return snappedOn(canvas(), aim(), modifiers(),
                     points_.empty() ? std::nullopt : std::optional(points_.back()));
}

bool AnnotationAddingTool::press(const Pointer& pointer) {
    if (!isOn()) return false;
    aimAt(pointer);
    pressedAt_ = pointer.onScreen;
    place();
    return true;
}

void AnnotationAddingTool::drag(const Pointer& pointer) {
    aimAt(pointer);
}

void AnnotationAddingTool::release(const Pointer& pointer) {
    const std::optional<QPointF> pressedAt = std::exchange(pressedAt_, {});
    if (!pressedAt || !isOn()) return;
    aimAt(pointer);
    if (QLineF(*pressedAt, pointer.onScreen).length() > kGrabPixels) place();
    finish();
}

void AnnotationAddingTool::pressKey(const QKeyEvent& key) {
    if (!addsPoint(key) && !isEnter(key)) {
        PlacingTool::pressKey(key);
        return;
    }
    place();
    finish();
}

void AnnotationAddingTool::cancel() {
    points_.clear();
    pressedAt_.reset();
    leave();
}

void AnnotationAddingTool::noticeModes() {
    if (kind_ != session().annotator().adding()) points_.clear();
}

void AnnotationAddingTool::place() {
    noticeModes();
    kind_ = session().annotator().adding();
    const Vec2 at = target().at;
    const std::size_t most = kind_ == AnnotationKind::Protractor ? 3 : 2;
    if (points_.size() < most && (points_.empty() || at != points_.back())) points_.push_back(at);
}

void AnnotationAddingTool::finish() {
    const std::size_t needed = kind_ == AnnotationKind::Note    ? 1
                               : kind_ == AnnotationKind::Ruler ? 2
                                                                : 3;
    if (points_.size() < needed) return;
    const std::vector<Vec2> points = std::exchange(points_, {});
    leave();
    if (kind_ == AnnotationKind::Note) {
        addNote(points.front(), points.size() > 1 ? std::optional(canvas().view.toScreen(points[1]))
                                                  : std::nullopt);
    } else {
        session().annotator().add(Measurement{points});
    }
}

void AnnotationAddingTool::addNote(Vec2 target, std::optional<QPointF> middle) {
    const Player& player = session().player();
    Note note{.frames = {player.frame()},
              .phase = std::string(phaseKeyOf(player.moment()->playhead, player.instant().phase))};
    if (!note.phase.empty()) note.frames.to = note.frames.from;
    aimNote(note, canvas(), target, modifiers());
    const QPointF tip = canvas().view.toScreen(target);
    const double rise = tip.y() < canvas().view.area.height() / 4 ? -100 : 100;
    if (const auto answer =
            askAbout(note, middle.value_or(tip - QPointF(0, rise)), session(), canvas()))
        session().annotator().add(*answer);
}

void AnnotationAddingTool::paintPreview(QPainter& painter) const {
    const Snap next = target();
    const View& view = canvas().view;
    paintSnap(painter, canvas(), next);
    if (points_.empty() || next.at == points_.back()) return;
    Measurement draft{points_};
    draft.points.push_back(next.at);
    const Style line{.stroke = canvas().theme.ink(), .width = 1.5};
    if (kind_ == AnnotationKind::Note) {
        paintArrow(painter, view.toScreen(next.at), view.toScreen(points_.front()), line);
    } else if (kind_ == AnnotationKind::Protractor && draft.isRuler()) {
        paintLine(painter, QPolygonF({view.toScreen(points_.front()), view.toScreen(next.at)}),
                  line);
    } else {
        draft.points.resize(kind_ == AnnotationKind::Ruler ? 2 : 3);
        Gauge::of(draft, view, session().units()).paint(painter, canvas().theme);
    }
}

}  // namespace hillhop
