#pragma once

#include "core/ground/editing/bend.hpp"

namespace hillhop::editing {

// Edits that change which nodes a route has, and of what kind. A result with no edges is no route.

/// The shape stays the same, and the new node is number `place.edge` + 1.
Route withNodeAt(Route route, const Place& place);
/// One edge takes the place of the two that met there. At an end the last edge goes.
Route withoutNode(Route route, std::size_t node);
Route withoutBend(Route route, const Bend& bend);

/// A corner becomes smooth, and a smooth node a corner. An end stays as it is.
Route withNodeToggled(Route route, std::size_t node);

/// A rail becomes a body, by a line between its ends. It stays a rail if that would be flat.
Route closed(Route route);
/// A body becomes a rail, without the edge that led to `node`.
Route openedAt(const Route& route, std::size_t node);

}  // namespace hillhop::editing
