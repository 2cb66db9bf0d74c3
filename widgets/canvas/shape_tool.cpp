#include "widgets/canvas/shape_tool.hpp"

#include "widgets/canvas/handles.hpp"
#include "widgets/controls/rounding.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

double ShapeTool::usualSize() const {
    // Easy to see, and with room for the ball.
    constexpr double kPixels = 60;
    constexpr double kBodyWidths = 1.2;
    const Rect body = session().shot(canvas().theme).explainer()->body(1).bounds();
    return std::max(kPixels * canvas().pixel(), kBodyWidths * body.x.size());
}

editing::Insertion ShapeTool::insertion() const {
    // A large snapping distance, since a shape that just misses a path looks joined to it.
    constexpr double kReachPixels = 28;
    const double pixel = canvas().pixel();
    return insertionOf(*editor().drawing(), editor().mode().shape, foot_.value_or(aim()),
                       roundedToward(size_.value_or(usualSize()), pixel), kReachPixels * pixel);
}

bool ShapeTool::press(const Pointer& pointer) {
    if (!isOn()) return false;
    aimAt(pointer);
    foot_ = aim();
    return true;
}

void ShapeTool::drag(const Pointer& pointer) {
    if (!foot_ || (!size_ && distance(*foot_, pointer.at) < reach())) return;
    // The top of a loop follows the pointer, as it does when it is resized.
    const double share = editor().mode().shape == editing::ReadyShape::Loop ? 0.5 : 1;
    size_ = share * std::max(distance(*foot_, pointer.at), reach());
}

void ShapeTool::release(const Pointer& /*pointer*/) {
    if (foot_ && isOn()) drop();
    foot_.reset();
    size_.reset();
}

void ShapeTool::cancel() {
    foot_.reset();
    size_.reset();
    editor().setMode({});
}

void ShapeTool::pressKey(const QKeyEvent& key) {
    addsPoint(key) || isEnter(key) ? drop() : PlacingTool::pressKey(key);
}

void ShapeTool::drop() {
    const PathMode mode = editor().mode();
    if (!editor().apply(tr("Add: %1").arg(PathEditor::nameOf(mode)),
                        inserted(*editor().drawing(), insertion())))
        return;
    editor().setMode({});
    const Text& shortfall = session().scene().model()->pathNote;
    if (mode.shape == editing::ReadyShape::Loop && !shortfall.empty()) {
        session().messages().say(shown(shortfall));
    } else if (mode.shape != editing::ReadyShape::Gap) {
        session().messages().say(tr("Drag its diamond to resize it, or its curve to move it."));
    }
}

void ShapeTool::paintPreview(QPainter& painter) const {
    const auto [pieces, cut] = insertion();
    if (cut && (cut->from.edge != cut->to.edge || cut->from.share != cut->to.share))
        paintEdges(painter, canvas().view,
                   editor().drawing()->routes()[cut->route].between(cut->from, cut->to),
                   {.stroke = canvas().theme.warning(), .width = 3.5});
    for (const editing::Route& piece : pieces)
        paintEdges(painter, canvas().view, piece.edges, highlightStyle(canvas().theme));
}

}  // namespace hillhop
