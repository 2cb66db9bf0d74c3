#include "widgets/canvas/node_tool.hpp"

#include <QPainter>

#include "core/ground/editing/knob_edits.hpp"
#include "widgets/canvas/handles.hpp"
#include "widgets/controls/keys.hpp"
#include "widgets/controls/rounding.hpp"

namespace hillhop {

bool NodeTool::isOn() const {
    return editor().isAvailable() && editor().mode() == PathMode() && !canvas().isPlayView;
}

std::vector<editing::Knob> NodeTool::knobsInView(const editing::Drawing& drawing) const {
    // A node that is out of view can have a tangent that is in it.
    const Rect visible = canvas().view.visible();
    std::vector<editing::Knob> knobs =
        drawing.knobsIn(visible.grown(visible.x.size() / 4), canvas().pixel());
    std::erase_if(knobs, [&](const editing::Knob& knob) { return !visible.contains(knob.at); });
    return knobs;
}

std::optional<editing::Knob> NodeTool::knobAt(const std::vector<editing::Knob>& knobs,
                                              Vec2 point) const {
    const auto nearest = std::ranges::min_element(
        knobs, {}, [&](const editing::Knob& knob) { return distance(knob.at, point); });
    if (nearest == knobs.end() || distance(nearest->at, point) > kGrabPixels * canvas().pixel())
        return std::nullopt;
    return *nearest;
}

std::optional<NodeTool::Target> NodeTool::targetAt(Vec2 point) const {
    if (!isOn()) return std::nullopt;
    const editing::Drawing& drawing = *editor().drawing();
    if (const auto knob = knobAt(knobsInView(drawing), point)) return Target{*knob};
    // While the run plays, a press on the ground is far more likely meant as the game's button.
    if (session().player().isPlaying()) return std::nullopt;
    const std::optional<editing::Spot> spot =
        drawing.spotNear(point, 0.6 * kGrabPixels * canvas().pixel());
    if (!spot) return std::nullopt;
    return Target{{.route = spot->route, .kind = editing::Knob::Kind::Whole}, spot->place};
}

QString NodeTool::hintOf(const Target& target) const {
    if (target.place)
        return editor().routeOf(target.knob).edges[target.place->edge].isArc()
                   ? tr("Drag to move this bend")
                   : tr("Drag to bend the path here, or with Shift to move all of it");
    if (target.knob.isTangent()) return tr("Drag the tangent");
    if (target.knob.kind == editing::Knob::Kind::Whole) return tr("Drag the path");
    return target.knob.kind == editing::Knob::Kind::Size ? tr("Drag the size")
                                                         : tr("Drag the node");
}

std::optional<Hover> NodeTool::hover(const Pointer& pointer) {
    const std::optional<Target> target = targetAt(pointer.at);
    if (!target) return std::nullopt;
    return Hover{target->place ? Qt::PointingHandCursor : Qt::SizeAllCursor, hintOf(*target)};
}

NodeTool::Drag NodeTool::dragOf(const Target& target, Vec2 grabbedAt) const {
    return {target,
            {editor(), session().document(), target.place ? tr("Drag the path") : hintOf(target)},
            grabbedAt};
}

void NodeTool::letGo() {
    lastChosen_ = editor().chosen();
    editor().choose({});
}

bool NodeTool::endsStretch(const editing::Knob& knob) const {
    const std::optional<editing::Knob>& chosen = lastChosen_;
    return chosen && chosen->kind == editing::Knob::Kind::Node && knob.kind == chosen->kind &&
           knob.route == chosen->route && knob.node != chosen->node;
}

bool NodeTool::press(const Pointer& pointer) {
    std::optional<Target> target = targetAt(pointer.at);
    if (!target) return false;
    const editing::Knob knob = target->knob;
    const bool isControlled = pointer.modifiers == Qt::ControlModifier;
    if (target->place && (isControlled || pointer.isSecondClick)) {
        editor().addNode({knob.route, *target->place});
    } else if (isControlled) {
        editor().erase(knob);
    } else if (pointer.modifiers == Qt::ShiftModifier && endsStretch(knob)) {
        editor().choose(lastChosen_);
        editor().chooseStretchTo(knob);
    } else if (pointer.isSecondClick && knob.kind == editing::Knob::Kind::Node) {
        editor().toggleSmooth(knob);
    } else {
        if (pointer.modifiers == Qt::ShiftModifier)
            target = {{.route = knob.route, .kind = editing::Knob::Kind::Whole}};
        drag_.emplace(dragOf(*target, pointer.at));
    }
    return true;
}

void NodeTool::move(Drag& drag, Vec2 offset, double reach) const {
    drag.offset = offset;
    offset = roundedToward(offset, canvas().pixel());
    const auto& [knob, place] = drag.target;
    const editing::Drawing& drawing = drag.change.drawing();
    drag.change.show(place ? dragged(drawing, editing::Spot{knob.route, *place}, offset, reach)
                           : dragged(drawing, knob, offset, reach));
}

void NodeTool::drag(const Pointer& pointer) {
    if (!drag_) return;
    const Vec2 offset = pointer.at - drag_->grabbedAt;
    drag_->hasMoved = drag_->hasMoved || length(offset) > kTremorPixels * canvas().pixel();
    if (!drag_->hasMoved) return;
    const bool snaps = !pointer.modifiers.testFlag(Qt::ControlModifier);
    move(*drag_, offset, snaps ? kGrabPixels * canvas().pixel() : 0);
}

void NodeTool::release(const Pointer& /*pointer*/) {
    if (!drag_) return;
    // After a drag nothing is chosen, so that the arrows still step through the run.
    if (!drag_->hasMoved && drag_->change.isCurrent()) choose(drag_->target.knob);
    drag_->change.finish();
    drag_.reset();
}

void NodeTool::cancel() {
    if (drag_) drag_->change.cancel();
    drag_.reset();
}

void NodeTool::choose(const editing::Knob& knob) {
    editor().choose(knob);
    session().messages().say(
        (knob.kind == editing::Knob::Kind::Node
             ? tr("%1 with the arrows. + adds a node, Delete deletes it, and Esc lets go.")
             : tr("%1 with the arrows. Delete deletes it, and Esc lets go."))
            .arg(hintOf({knob})));
}

bool NodeTool::chooseNext(int direction) {
    const std::optional<editing::Knob> next =
        isOn() ? itemAfter(knobsInView(*editor().drawing()), direction,
                           [this](const editing::Knob& knob) { return knob == editor().chosen(); })
               : std::nullopt;
    next ? choose(*next) : letGo();
    return next.has_value();
}

bool NodeTool::wants(const QKeyEvent& key) const {
    if (!isOn() || !hasChosen() || drag_ || key.modifiers().testFlag(Qt::ControlModifier))
        return false;
    return arrowStep(key) || addsPoint(key) || key.key() == Qt::Key_Delete ||
           key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Escape;
}

void NodeTool::pressKey(const QKeyEvent& key) {
    const editing::Knob knob = editor().chosen().value();
    if (arrowStep(key)) {
        nudge(knob, key);
    } else if (addsPoint(key)) {
        const std::size_t edge = std::min(knob.node, editor().routeOf(knob).edges.size() - 1);
        editor().addNode({knob.route, {edge, 0.5}});
    } else if (key.key() == Qt::Key_Escape) {
        letGo();
        session().messages().say({});
    } else {
        editor().erase(knob);
    }
}

void NodeTool::nudge(const editing::Knob& knob, const QKeyEvent& key) {
    // A key that is kept down is one drag, and so one step to undo.
    if (!nudge_ || !key.isAutoRepeat() || !nudge_->change.isCurrent())
        nudge_.emplace(dragOf({knob}, {}));
    const QPoint step = arrowStep(key).value();
    move(*nudge_, nudge_->offset + canvas().pixel() * Vec2(step.x(), step.y()), 0);
    nudge_->change.finish();
    editor().chooseAgain(knob, nudge_->target.knob.at + nudge_->offset);
}

void NodeTool::paint(QPainter& painter) const {
    if (!isOn()) return;
    if (drag_ && drag_->hasMoved && drag_->change.isCurrent()) {
        paintDrag(painter, drag_->change);
        return;
    }
    const std::optional<editing::Knob>& chosen = editor().chosen();
    const bool isWhole = chosen && chosen->kind == editing::Knob::Kind::Whole;
    if (isWhole || editor().hasChosenStretch())
        paintEdges(painter, canvas().view, editor().stretch().edgesIn(*editor().drawing()),
                   highlightStyle(canvas().theme));
    if (canvas().pointer || chosen)
        paintKnobs(painter, *editor().drawing(), knobsInView(*editor().drawing()));
    if (chosen && !isWhole) paintRing(painter, canvas(), chosen->at);
}

/// Re-indexing the paths on each mouse move is too slow, so only the changed routes get new knobs.
/// The other knobs are from before the drag.
void NodeTool::paintDrag(QPainter& painter, const PathChange& change) const {
    const editing::Revision& revision = change.revision();
    const editing::Drawing& before = change.drawing();
    if (change.isWaiting()) {
        paintRevision(painter, canvas(), before, revision);
        return;
    }
    std::vector<editing::Knob> knobs = knobsInView(before);
    std::erase_if(
        knobs, [&](const editing::Knob& knob) { return revision.replaced.contains(knob.route); });
    paintKnobs(painter, before, knobs);

    const editing::Drawing made(revision.newRoutes());
    paintKnobs(painter, made, knobsInView(made));
}

void NodeTool::paintKnobs(QPainter& painter, const editing::Drawing& drawing,
                          const std::vector<editing::Knob>& knobs) const {
    const std::optional<editing::Knob>& chosen = editor().chosen();
    const std::optional<QPointF>& pointer = canvas().pointer;
    const std::optional<editing::Knob> hovered =
        pointer ? knobAt(knobs, canvas().view.toWorld(*pointer)) : std::nullopt;
    const auto nearness = [&](Vec2 point) {
        return pointer ? opacityAt(QLineF(canvas().view.toScreen(point), *pointer).length()) : 0;
    };
    for (const editing::Knob& knob : knobs) {
        const editing::Route& route = drawing.routes()[knob.route];
        // A pause shows every node. Tangents show only near the pointer or on the chosen node.
        const bool isOfChosen = chosen && chosen->kind != editing::Knob::Kind::Whole &&
                                chosen->route == knob.route && chosen->node == knob.node;
        const bool isPlain = isOfChosen || (!knob.isTangent() && !session().player().isPlaying());
        const double opacity =
            isPlain ? 1 : std::max(nearness(knob.at), nearness(route.node(knob.node)));
        if (opacity == 0) continue;
        painter.setOpacity(opacity);
        paintKnob(painter, canvas(), route, knob, knob == chosen || knob == hovered);
    }
    painter.setOpacity(1);
}

}  // namespace hillhop
