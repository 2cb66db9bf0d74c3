#pragma once

#include "core/sim/model/explanation.hpp"
#include "widgets/canvas/canvas_tool.hpp"
#include "widgets/render/theme.hpp"
#include "widgets/render/view.hpp"

class QPainter;

namespace hillhop {

/// The handle that a press at `pointer` grabs: the nearest ring, or else the body under it.
std::optional<Handle> handleAt(const std::vector<Handle>& handles, const View& view,
                               QPointF pointer);

/// A handle's opacity when the pointer is this many pixels away.
double opacityAt(double away);

/// Handles are not part of the picture, so each shows only near the pointer or when it is `chosen`.
void paintHandles(QPainter& painter, const std::vector<Handle>& handles, const View& view,
                  const Theme& theme, std::optional<QPointF> pointer,
                  const std::optional<Handle>& chosen);

// What the path tools paint over the scene.

void paintEdges(QPainter& painter, const View& view, std::span<const editing::Edge> edges,
                const Style& style);
/// The edges that the revision would bring.
void paintRevision(QPainter& painter, const CanvasState& canvas, const editing::Drawing& drawing,
                   const editing::Revision& revision);

/// A smooth node is round, and a corner or an end square.
void paintNode(QPainter& painter, const CanvasState& canvas, Vec2 at, bool isSmooth, bool isLit);
void paintKnob(QPainter& painter, const CanvasState& canvas, const editing::Route& route,
               const editing::Knob& knob, bool isLit);
/// The ring around the keyboard selection, or around the node that a click would join.
void paintRing(QPainter& painter, const CanvasState& canvas, Vec2 at);

/// The style of a path that is selected, or about to be added.
Style highlightStyle(const Theme& theme);

}  // namespace hillhop
