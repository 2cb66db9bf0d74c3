#pragma once

#include <optional>

#include "core/sim/timeline/snapping.hpp"
#include "widgets/canvas/canvas_tool.hpp"

namespace hillhop {

// What the tools that add and edit annotations share.

/// `point` snapped to what the canvas shows, or with Ctrl only rounded.
Snap snappedOn(const CanvasState& canvas, Vec2 point, Qt::KeyboardModifiers modifiers,
               std::optional<Vec2> anchor = {});

/// Points the note's arrow at the body if `point` is on the body, and otherwise at `point`.
void aimNote(Note& note, const CanvasState& canvas, Vec2 point, Qt::KeyboardModifiers modifiers);

/// A ring round a point that has snapped to something.
void paintSnap(QPainter& painter, const CanvasState& canvas, const Snap& snap);

/// Opens the annotation's dialog. A note's box is then centred on `middle`, whatever its new size.
std::optional<Annotation> askAbout(const Annotation& item, QPointF middle, Session& session,
                                   const CanvasState& canvas);

}  // namespace hillhop
