#pragma once

#include "core/ground/editing/drawing.hpp"

namespace hillhop::editing {

// What dragging or deleting each kind of knob does to a drawing.

/// Within `reach`, a node snaps onto the lines that it was on, and the end of a rail onto another
/// end, which joins the two rails or closes the one.
Revision dragged(const Drawing& drawing, const Knob& knob, Vec2 offset, double reach);

/// Dragging a point of an arc moves its whole bend. Any other point becomes a node, through which
/// the path curves.
Revision dragged(const Drawing& drawing, const Spot& spot, Vec2 offset, double reach);

/// Where a tangent ends now, if it is still there.
std::optional<Vec2> tipOf(const Route& route, const Knob& tangent);

/// Erasing a tangent knob retracts the tangent; erasing a size knob removes its bend.
Revision erased(const Drawing& drawing, const Knob& knob);

/// The rail of `end`, reversed if need be so that it finishes there.
Edges leadingTo(const Drawing& drawing, const Knob& end);

}  // namespace hillhop::editing
