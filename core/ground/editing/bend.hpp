#pragma once

#include "core/ground/editing/route.hpp"

namespace hillhop::editing {

/// Arcs that run smoothly into each other, as in a loop or a half-pipe. They are moved and resized
/// as one, and so stay true arcs. A loop is always a bend of its own.
struct Bend {
    // The indices of the end nodes.
    std::size_t first = 0;
    std::size_t last = 0;
    bool isLoop = false;  ///< it ends where it starts
};

std::vector<Bend> bendsOf(const Route& route);
std::optional<Bend> bendWithEdge(const Route& route, std::size_t edge);
/// The bend that moves when this node does.
std::optional<Bend> bendHeldBy(const Route& route, std::size_t node);

/// The point about halfway along a bend, by which it is resized.
Vec2 middleOf(const Route& route, const Bend& bend);
/// The point that stays in place when a bend is resized, so that it stays on its track.
Vec2 anchorOf(const Route& route, const Bend& bend);
/// The radius of the bend's widest arc.
double radiusOf(const Route& route, const Bend& bend);

}  // namespace hillhop::editing
