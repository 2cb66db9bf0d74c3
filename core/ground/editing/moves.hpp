#pragma once

#include "core/ground/editing/bend.hpp"

namespace hillhop::editing {

// Edits that move a part of a route. The edges beside it give way, and smooth nodes stay smooth,
// except between two lines.

enum class Side { Before, After };

/// Moving a smooth node of an arc moves the arc's whole bend. Moving any other end of an arc also
/// keeps it a true arc.
Route withNodeMoved(Route route, std::size_t node, Vec2 offset);
/// A loop slides along its track, to the point nearest to where `offset` leads.
Route withBendMoved(Route route, const Bend& bend, Vec2 offset);
/// Drags the bend's middle by `offset`, towards its anchor or away from it.
Route withBendResized(Route route, const Bend& bend, Vec2 offset);
Route translated(Route route, Vec2 offset);

/// The tip of a node's tangent, if the edge on that side is a Bézier that has one.
std::optional<Vec2> tangentOf(const Route& route, std::size_t node, Side side);
/// At a smooth node the other tangent turns with it. Opposite a line or an arc the tangent keeps
/// its direction.
Route withTangentAt(Route route, std::size_t node, Side side, Vec2 tip);

/// `offset`, or the offset within `reach` of it that slides the node along a line that it is on.
Vec2 snappedOffset(const Route& route, std::size_t node, Vec2 offset, double reach);

}  // namespace hillhop::editing
