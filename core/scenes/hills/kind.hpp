#pragma once

#include "core/model/scene_kind.hpp"

namespace hillhop::hills {

// These follow the order of the tables in kind.cpp.

enum class Col {
    X,
    Y,
    Vx,
    Vy,
    Speed,
    Held,
    Contacts,
    Ox,
    Oy,
    Ax,
    Ay,
    Bx,
    By,
    Dx,
    Dy,
    PushX,
    PushY,
    Clearance,
    Energy,
};

enum class Happening : std::size_t { Landing, Takeoff, Wrap, Sunk, Lost, Jolt, Surge };

enum class Show {
    Trail,
    Ahead,
    Samples,
    Points,
    Chord,
    Midpoint,
    Centre,
    RimPoint,
    Before,
    Correction,
    Contact,
    Normal,
    Force,
    Velocity,
};

inline Event eventOf(Happening what, double time, Vec2 at, double found = 0, double expected = 0) {
    return {time, static_cast<std::size_t>(what), at, found, expected};
}

const SceneKind& kind();

}  // namespace hillhop::hills
