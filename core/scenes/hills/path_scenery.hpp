#pragma once

#include "core/model/picture.hpp"
#include "core/terrain/paths/path_index.hpp"

namespace hillhop::hills {

/// The roles in which paths are drawn.
struct PathLook {
    Role body = Role::Ground;
    Role edge = Role::GroundEdge;
    Role rail = Role::Rail;
};

/// Bodies are filled, so that those which abut or overlap look like one. Rails are lines.
void drawPathGround(Picture& picture, const PathIndex& index, const Rect& visible, double pixel,
                    const PathLook& look = {});

/// What a camera shows of paths with these bounds: all of them if they are small enough, and else
/// the part around the ball, over at least `x`.
Rect frameOnPaths(const Rect& paths, Vec2 centre, Interval x, double radius);

}  // namespace hillhop::hills
