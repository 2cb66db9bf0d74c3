#include "widgets/canvas/placing_tool.hpp"

#include <QPainter>

#include "widgets/controls/keys.hpp"
#include "widgets/controls/rounding.hpp"
#include "widgets/render/strokes.hpp"

namespace hillhop {

std::optional<Hover> PlacingTool::hover(const Pointer& pointer) {
    aimAt(pointer);
    return isOn() ? std::optional(Hover{Qt::CrossCursor}) : std::nullopt;
}

void PlacingTool::aimAt(const Pointer& pointer) {
    aim_ = pointer.at;
    modifiers_ = pointer.modifiers;
    isAimedByKeys_ = false;
}

Vec2 PlacingTool::aim() const {
    const bool isAimed =
        aim_ && (canvas().pointer || isAimedByKeys_) && canvas().view.visible().contains(*aim_);
    const std::optional<editing::Knob>& chosen = session().paths().chosen();
    if (!isAimedByKeys_ && !canvas().pointer && chosen && chosen->kind == editing::Knob::Kind::Node)
        return chosen->at;
    return roundedToward(isAimed ? *aim_ : canvas().view.centre, canvas().pixel());
}

bool PlacingTool::wants(const QKeyEvent& key) const {
    if (!isOn() || key.modifiers().testFlag(Qt::ControlModifier)) return false;
    return arrowStep(key) || addsPoint(key) || isEnter(key) || key.key() == Qt::Key_Escape;
}

void PlacingTool::pressKey(const QKeyEvent& key) {
    // Coarser than a nudge, since the aim point must cross the whole canvas.
    constexpr double kPixelsPerStep = 4;
    if (const std::optional<QPoint> step = arrowStep(key)) {
        const Rect inside = canvas().view.visible().grown(-canvas().pixel());
        const Vec2 moved = aim() + kPixelsPerStep * canvas().pixel() * Vec2(step->x(), step->y());
        aim_ = {inside.x.clamp(moved.x), inside.y.clamp(moved.y)};
        isAimedByKeys_ = true;
        modifiers_ = {};
    } else if (key.key() == Qt::Key_Escape) {
        leave();
    }
}

void PlacingTool::paint(QPainter& painter) const {
    if (!isOn()) return;
    paintPreview(painter);
    if (canvas().pointer && !isAimedByKeys_) return;
    paintMarks(painter, QPolygonF({canvas().view.toScreen(aim())}),
               {{}, canvas().theme.ink(), 1.4, Qt::SolidLine, Marker::Cross, 9});
}

}  // namespace hillhop
