#pragma once

#include "core/model/scene_kind.hpp"

namespace hillhop::jump {

// These follow the order of the tables in kind.cpp.

/// Those from LandX on are not listed: they carry the last landing to the summary.
enum class Col { State, X, Y, Height, Angle, Held, Score, Outcome, LandX, LandY, EdgeDistance };

/// The outcomes follow, in their own order.
enum class Happening : std::size_t { Takeoff, Touchdown, OnAir, FirstOutcome };

enum class Show {
    Trail,
    Ahead,
    Arc,
    Region,
    Lines,
    Bands,
    Landing,
    Outcome,
    Zones,
    Section,
    SideView,
    Mass,
    Pivot,
    Contacts
};

const SceneKind& kind();

}  // namespace hillhop::jump
