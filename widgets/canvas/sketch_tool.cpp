#include "widgets/canvas/sketch_tool.hpp"

#include "core/params/point_list.hpp"
#include "widgets/canvas/handles.hpp"
#include "widgets/controls/rounding.hpp"

namespace hillhop {
namespace {

/// Closer points would only record the hand's tremor.
constexpr double kPixelsApart = 18;

}  // namespace

Sketch::Sketch(Session& session, ParamId list, double pixel)
    : session_(session),
      list_(list),
      pixel_(pixel),
      original_(session.values().rows(list)),
      gesture_(session.document().newGesture()) {}

void Sketch::drawTo(Vec2 pointer) {
    const double x = roundedToward(pointer.x, pixel_);
    if (lastX_) {
        if (std::abs(x - *lastX_) < kPixelsApart * pixel_) return;
        // Going back over the stroke redraws it.
        stroke_.erase(stroke_.upper_bound(std::min(x, *lastX_)),
                      stroke_.lower_bound(std::max(x, *lastX_)));
    }
    lastX_ = x;
    stroke_[x] = roundedToward(pointer.y, pixel_);
    std::vector<Vec2> points;
    points.reserve(stroke_.size());
    for (const auto& [at, y] : stroke_) points.emplace_back(at, y);
    session_.document().change(
        tr("Draw Points"),
        [&](Scene& scene) { scene.replaceRows(list_, overdrawn(original_, points)); }, gesture_);
}

void Sketch::erase(Session& session, const Address& cell) {
    session.document().change(tr("Delete a Point"),
                              [&](Scene& scene) { scene.removeRow(cell.param, cell.cell->row); });
}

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
