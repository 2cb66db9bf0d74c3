#pragma once

#include "widgets/canvas/canvas_tool.hpp"

namespace hillhop {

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
/// The ring round what has the keyboard, or what a click would join.
void paintRing(QPainter& painter, const CanvasState& canvas, Vec2 at);

/// Of a path that is chosen, or is about to be added.
Style highlightStyle(const Theme& theme);

}  // namespace hillhop
