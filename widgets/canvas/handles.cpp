#include "widgets/canvas/handles.hpp"

#include <QPainter>

#include "widgets/canvas/canvas_tool.hpp"
#include "widgets/render/strokes.hpp"

namespace hillhop {

double opacityAt(double away) {
    constexpr Interval kFadePixels{35, 80};
    return smoothstep((kFadePixels.to - away) / kFadePixels.size());
}

std::optional<Handle> handleAt(const std::vector<Handle>& handles, const View& view,
                               QPointF pointer) {
    const auto away = [&](const Handle& handle) {
        return QLineF(view.toScreen(handle.at), pointer).length();
    };
    const auto nearest = std::ranges::min_element(handles, {}, away);
    if (nearest != handles.end() && away(*nearest) <= kGrabPixels) return *nearest;
    const auto under = std::ranges::find_if(
        handles, [&](const Handle& handle) { return away(handle) <= handle.radius * view.scale; });
    return under != handles.end() ? std::optional(*under) : std::nullopt;
}

void paintHandles(QPainter& painter, const std::vector<Handle>& handles, const View& view,
                  const Theme& theme, std::optional<QPointF> pointer,
                  const std::optional<Handle>& chosen) {
    for (const Handle& handle : handles) {
        const QPointF at = view.toScreen(handle.at);
        const bool isChosen = chosen && handle.isSameAs(*chosen);
        const double away =
            pointer ? QLineF(at, *pointer).length() - handle.radius * view.scale : kInfinity;
        const double opacity = isChosen ? 1 : opacityAt(away);
        if (opacity == 0 || !view.area.contains(at)) continue;
        painter.setOpacity(opacity);
        if (isChosen) paintDisc(painter, at, kGrabPixels, {.stroke = theme.accent(), .width = 2.5});
        if (handle.radius > 0)
            paintDisc(painter, at, handle.radius * view.scale + 3,
                      {.stroke = theme.accent(), .width = 1.5});
        if (handle.tether)
            paintLine(painter, QPolygonF({view.toScreen(*handle.tether), at}),
                      theme.style(Role::Guide));
        paintMarks(painter, QPolygonF({at}), theme.style(Role::Handle));
    }
}

}  // namespace hillhop
