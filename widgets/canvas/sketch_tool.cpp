#include "widgets/canvas/sketch_tool.hpp"

#include "widgets/canvas/handles.hpp"

namespace hillhop {

bool SketchTool::press(const Pointer& pointer) {
    const std::optional<ParamId> list = canvas().drawable;
    if (!list || !pointer.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
        return false;
    const std::optional<Handle> handle =
        handleAt(canvas().handles, canvas().view, pointer.onScreen);
    if (handle && pointer.modifiers == Qt::ControlModifier && handle->isPointOf(list)) {
        Sketch::erase(session(), handle->bindings.front().address);
    } else {
        sketch_.emplace(session(), *list, canvas().pixel()).drawTo(pointer.at);
    }
    return true;
}

void SketchTool::drag(const Pointer& pointer) {
    if (sketch_) sketch_->drawTo(pointer.at);
}

void SketchTool::cancel() {
    if (sketch_) session().document().revert(sketch_->gesture());
    sketch_.reset();
}

}  // namespace hillhop
