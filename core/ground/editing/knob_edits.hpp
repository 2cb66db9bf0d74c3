#pragma once

#include "core/ground/editing/drawing.hpp"

namespace hillhop::editing {

// What dragging or deleting each kind of knob does to a drawing.

/// Within `reach`, a node snaps onto the lines that it was on, and the end of a rail onto another
/// end, which joins the two rails or closes the one.
Revision dragged(const Drawing& drawing, const Knob& knob, Vec2 offset, double reach);

/// A point of an arc carries its bend. Any other becomes a node, through which the path curves.
Revision dragged(const Drawing& drawing, const Spot& spot, Vec2 offset, double reach);

/// Where a tangent ends now, if it is still there.
std::optional<Vec2> tipOf(const Route& route, const Knob& tangent);

/// A tangent is pulled in, and a size takes its bend with it.
Revision erased(const Drawing& drawing, const Knob& knob);

/// The rail of `end`, turned so that it finishes there.
Edges leadingTo(const Drawing& drawing, const Knob& end);

}  // namespace hillhop::editing
