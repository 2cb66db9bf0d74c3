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

void paintEdges(QPainter& painter, const View& view, std::span<const editing::Edge> edges,
                const Style& style) {
    const Rect visible = view.visible();
    QPolygonF points;
    for (const editing::Edge& edge : edges) {
        const Rect bounds = edge.bounds();
        if (!bounds.overlaps(visible)) {
            if (!points.isEmpty()) paintLine(painter, std::exchange(points, {}), style);
            continue;
        }
        const double pixels = length(bounds.size()) * view.scale;
        const int chords =
            edge.isLine() ? 1 : static_cast<int>(std::min(1 + 2 * std::sqrt(pixels), 256.0));
        if (points.isEmpty()) points.append(view.toScreen(edge.from));
        for (int i = 1; i <= chords; ++i) {
            const QPointF point = view.toScreen(edge.at(1.0 * i / chords));
            if ((point - points.back()).manhattanLength() >= 2) points.append(point);
        }
    }
    paintLine(painter, points, style);
}

void paintRevision(QPainter& painter, const CanvasState& canvas, const editing::Drawing& drawing,
                   const editing::Revision& revision) {
    const Style style = highlightStyle(canvas.theme);
    for (const editing::Route& route : revision.added)
        paintEdges(painter, canvas.view, route.edges, style);
    const auto paintChanged = [&](const editing::Edges& edges, std::span<const editing::Edge> old) {
        const auto first = std::ranges::mismatch(edges, old).in1;
        const auto end =
            std::mismatch(edges.rbegin(), std::reverse_iterator(first), old.rbegin(), old.rend());
        paintEdges(painter, canvas.view, {first, end.first.base()}, style);
    };
    for (const auto& [index, routes] : revision.replaced) {
        for (const editing::Route& route : routes)
            paintChanged(route.edges, drawing.routes()[index].edges);
    }
}

void paintNode(QPainter& painter, const CanvasState& canvas, Vec2 at, bool isSmooth, bool isLit) {
    const Theme& theme = canvas.theme;
    paintMarks(painter, QPolygonF({canvas.view.toScreen(at)}),
               {isLit ? theme.accent() : theme.paper(), theme.accent(), 1.6, Qt::SolidLine,
                isSmooth ? Marker::Dot : Marker::Square, isSmooth ? 4.8 : 4.2});
}

void paintKnob(QPainter& painter, const CanvasState& canvas, const editing::Route& route,
               const editing::Knob& knob, bool isLit) {
    const Theme& theme = canvas.theme;
    const QPointF at = canvas.view.toScreen(knob.at);
    if (knob.isTangent()) {
        const QLineF stem(at, canvas.view.toScreen(route.node(knob.node)));
        paintLine(painter, QPolygonF({at, stem.pointAt(1 - 5 / std::max(stem.length(), 5.0))}),
                  {.stroke = theme.accent()});
        paintDisc(painter, at, isLit ? 4.5 : 3.2, {.fill = theme.accent()});
    } else if (knob.kind == editing::Knob::Kind::Size) {
        paintMarks(painter, QPolygonF({at}),
                   {isLit ? theme.warning() : theme.paper(), theme.warning(), 2, Qt::SolidLine,
                    Marker::Diamond, 7});
    } else if (knob.kind == editing::Knob::Kind::Node) {
        paintNode(painter, canvas, knob.at, route.isSmooth(knob.node), isLit);
    }
}

void paintRing(QPainter& painter, const CanvasState& canvas, Vec2 at) {
    paintDisc(painter, canvas.view.toScreen(at), kGrabPixels,
              {.stroke = canvas.theme.accent(), .width = 2.5});
}

Style highlightStyle(const Theme& theme) {
    return {.stroke = theme.accent(), .width = 3};
}

}  // namespace hillhop
