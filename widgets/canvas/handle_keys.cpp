#include "widgets/canvas/handle_keys.hpp"

#include <QKeyEvent>

#include "widgets/canvas/sketch.hpp"
#include "widgets/controls/arrow_keys.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

bool adds(const QKeyEvent& key) {
    return key.key() == Qt::Key_Insert || key.key() == Qt::Key_Plus;
}

}  // namespace

void HandleKeys::chooseNext(const Explanation& explanation, const Rect& visible, int direction) {
    std::vector<Handle> handles = explanation.handles;
    std::erase_if(handles, [&](const Handle& handle) { return !visible.contains(handle.at); });
    if (handles.empty()) {
        release();
        session_.messages().say(tr("There is no handle in view."));
        return;
    }
    if (direction < 0) std::ranges::reverse(handles);
    const auto present =
        std::ranges::find_if(handles, [this](const Handle& handle) { return isChosen(handle); });
    const Handle& next = handles.end() - present > 1 ? present[1] : handles.front();
    release();
    chosen_ = next;
    session_.messages().say(
        (next.isPointOf(explanation.drawable)
             ? tr("%1 with the arrows. + adds a point, Delete deletes it, and Esc lets go.")
             : tr("%1 with the arrows, or faster with Shift. Esc lets go."))
            .arg(shown(next.hint)));
}

void HandleKeys::release() {
    chosen_.reset();
    drag_.reset();
}

bool HandleKeys::wants(const QKeyEvent& key) const {
    if (!chosen_ || key.modifiers().testFlag(Qt::ControlModifier)) return false;
    return arrowStep(key) || adds(key) || key.key() == Qt::Key_Delete ||
           key.key() == Qt::Key_Escape;
}

void HandleKeys::press(const QKeyEvent& key, const Explanation& explanation, double pixel) {
    const auto handle = std::ranges::find_if(explanation.handles,
                                             [this](const Handle& each) { return isChosen(each); });
    if (key.key() == Qt::Key_Escape || handle == explanation.handles.end()) {
        release();
        session_.messages().say({});
    } else if (arrowStep(key)) {
        nudge(*handle, key, pixel);
    } else if (handle->isPointOf(explanation.drawable)) {
        drag_.reset();
        adds(key) ? addPointAfter(*handle, pixel)
                  : Sketch::erase(session_, handle->bindings.front().address);
    }
}

void HandleKeys::nudge(const Handle& handle, const QKeyEvent& key, double pixel) {
    // A key that is kept down is one drag, and so one step to undo.
    if (!drag_ || !key.isAutoRepeat()) {
        offset_ = {};
        drag_.emplace(session_, handle, offset_);
    }
    const QPoint step = arrowStep(key).value();
    offset_ += pixel * Vec2(step.x(), step.y());
    drag_->moveTo(offset_, pixel);
}

void HandleKeys::addPointAfter(const Handle& point, double pixel) {
    constexpr double kPixelsBeyondLast = 60;
    Address& address = chosen_->bindings.front().address;
    const Rows points = session_.values().rows(address.param);
    const std::size_t next = address.cell->row + 1;
    const Vec2 at = next < points.size() ? lerp(point.at, {points[next][0], points[next][1]}, 0.5)
                                         : point.at + Vec2(kPixelsBeyondLast * pixel, 0);
    Sketch(session_, address.param, pixel).drawTo(at);
    address.cell->row = next;
}

}  // namespace hillhop
