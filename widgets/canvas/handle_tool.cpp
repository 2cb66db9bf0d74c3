#include "widgets/canvas/handle_tool.hpp"

#include "widgets/canvas/handles.hpp"
#include "widgets/canvas/sketch_tool.hpp"
#include "widgets/controls/keys.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

std::optional<Hover> HandleTool::hover(const Pointer& pointer) {
    const std::optional<Handle> handle =
        handleAt(canvas().handles, canvas().view, pointer.onScreen);
    if (!handle) return std::nullopt;
    return Hover{Qt::SizeAllCursor, shown(handle->hint)};
}

bool HandleTool::press(const Pointer& pointer) {
    const std::optional<Handle> handle =
        handleAt(canvas().handles, canvas().view, pointer.onScreen);
    if (handle) drag_.emplace(session(), *handle, pointer.at);
    return handle.has_value();
}

void HandleTool::drag(const Pointer& pointer) {
    if (drag_) drag_->moveTo(pointer.at, canvas().pixel());
}

void HandleTool::cancel() {
    if (drag_) session().document().revert(drag_->gesture());
    drag_.reset();
}

bool HandleTool::chooseNext(int direction) {
    std::vector<Handle> handles = canvas().handles;
    std::erase_if(handles, [&](const Handle& handle) {
        return !canvas().view.visible().contains(handle.at);
    });
    nudge_.reset();
    chosen_ =
        itemAfter(handles, direction, [this](const Handle& handle) { return isChosen(handle); });
    if (!chosen_) return false;
    session().messages().say(
        (chosen_->isPointOf(canvas().drawable)
             ? tr("%1 with the arrows. + adds a point, Delete deletes it, and Esc lets go.")
             : tr("%1 with the arrows, or faster with Shift. Esc lets go."))
            .arg(shown(chosen_->hint)));
    return true;
}

void HandleTool::letGo() {
    chosen_.reset();
    nudge_.reset();
}

bool HandleTool::wants(const QKeyEvent& key) const {
    if (!chosen_ || key.modifiers().testFlag(Qt::ControlModifier)) return false;
    return arrowStep(key) || addsPoint(key) || key.key() == Qt::Key_Delete ||
           key.key() == Qt::Key_Escape;
}

void HandleTool::pressKey(const QKeyEvent& key) {
    if (session().loader().isBusy()) return;
    const std::vector<Handle> handles = canvas().handles;
    const auto handle =
        std::ranges::find_if(handles, [this](const Handle& each) { return isChosen(each); });
    if (key.key() == Qt::Key_Escape || handle == handles.end()) {
        letGo();
        session().messages().say({});
    } else if (arrowStep(key)) {
        nudge(*handle, key);
    } else if (handle->isPointOf(canvas().drawable)) {
        nudge_.reset();
        addsPoint(key) ? addPointAfter(*handle)
                       : Sketch::erase(session(), handle->bindings.front().address);
    }
}

void HandleTool::nudge(const Handle& handle, const QKeyEvent& key) {
    // A key that is kept down is one drag, and so one step to undo.
    if (!nudge_ || !key.isAutoRepeat()) {
        nudged_ = {};
        nudge_.emplace(session(), handle, nudged_);
    }
    const QPoint step = arrowStep(key).value();
    nudged_ += canvas().pixel() * Vec2(step.x(), step.y());
    nudge_->moveTo(nudged_, canvas().pixel());
}

void HandleTool::addPointAfter(const Handle& point) {
    constexpr double kPixelsBeyondLast = 60;
    Address& address = chosen_->bindings.front().address;
    const Rows points = session().values().rows(address.param);
    const std::size_t next = address.cell->row + 1;
    const Vec2 at = next < points.size() ? lerp(point.at, {points[next][0], points[next][1]}, 0.5)
                                         : point.at + Vec2(kPixelsBeyondLast * canvas().pixel(), 0);
    Sketch(session(), address.param, canvas().pixel()).drawTo(at);
    address.cell->row = next;
}

std::optional<Vec2> HandleTool::chosenAt() const {
    for (const Handle& handle : canvas().handles) {
        if (isChosen(handle)) return handle.at;
    }
    return std::nullopt;
}

void HandleTool::paint(QPainter& painter) const {
    paintHandles(painter, canvas().handles, canvas().view, canvas().theme, canvas().pointer,
                 chosen_);
}

}  // namespace hillhop
