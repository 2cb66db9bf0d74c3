#pragma once

#include "core/ground/editing/drawing.hpp"

namespace hillhop::editing {

enum class ReadyShape { Loop, Ramp, HalfPipe, Gap };

/// A ready-made shape at its planned position. It is cheap to compute, so a preview can follow the
/// pointer.
struct Insertion {
    /// The part of a route that gives way to the shape.
    struct Cut {
        std::size_t route = 0;
        Place from;
        Place to;
    };

    std::vector<Route> pieces{};  ///< none for a gap in a route
    std::optional<Cut> cut{};     ///< none if it stands alone
};

/// Within `reach` of a route, the shape is spliced into it, tangentially and upright. Elsewhere it
/// stands alone. `size` is about the radius of a loop or a half-pipe, the length of a ramp's
/// run-up, or half the width of a gap.
Insertion insertionOf(const Drawing& drawing, ReadyShape shape, Vec2 point, double size,
                      double reach);

Revision inserted(const Drawing& drawing, const Insertion& insertion);

}  // namespace hillhop::editing
