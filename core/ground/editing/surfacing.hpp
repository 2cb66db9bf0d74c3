#pragma once

#include "core/ground/editing/drawing.hpp"

namespace hillhop::editing {

/// The edges of a route between two of its nodes. On a closed route it may lead past the start.
struct Stretch {
    std::size_t route = 0;
    std::size_t first = 0;  ///< node, and so edge
    std::size_t edges = 0;

    static Stretch whole(const Drawing& drawing, std::size_t route);
    /// On a closed route it is the way round with fewer edges.
    static Stretch between(const Drawing& drawing, std::size_t route, std::size_t one,
                           std::size_t other);

    [[nodiscard]] Edges edgesIn(const Drawing& drawing) const;
};

/// Gives a stretch the surface of this name, or none for an empty name.
///
/// A rail is cut at the ends of the stretch. A body, or a rail that crosses itself, must stay in
/// one piece, so a copy of the stretch is laid on it.
Revision surfaced(const Drawing& drawing, const Stretch& stretch, const std::string& surface);

}  // namespace hillhop::editing
