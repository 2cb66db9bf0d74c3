#include "widgets/canvas/finish_line_tool.hpp"

#include "widgets/canvas/handles.hpp"
#include "widgets/controls/keys.hpp"

namespace hillhop {

Zone FinishLineTool::line() const {
    return session().kind().ground.value().finishLineAt(session().values(), aim());
}

void FinishLineTool::place() {
    editor().addZone(line());
    leave();
}

bool FinishLineTool::press(const Pointer& pointer) {
    if (!isOn()) return false;
    aimAt(pointer);
    place();
    return true;
}

void FinishLineTool::pressKey(const QKeyEvent& key) {
    addsPoint(key) || isEnter(key) ? place() : PlacingTool::pressKey(key);
}

void FinishLineTool::paintPreview(QPainter& painter) const {
    paintEdges(painter, canvas().view, editing::Route::of(line().shape.subpaths().front()).edges,
               {.stroke = canvas().theme.accent(), .width = 1.5});
}

}  // namespace hillhop
