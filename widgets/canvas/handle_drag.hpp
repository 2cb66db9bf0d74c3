#pragma once

#include "widgets/session/session.hpp"

namespace hillhop {

/// One drag of a handle, which is one step to undo.
class HandleDrag {
public:
    HandleDrag(Session& session, Handle handle, Vec2 grabbedAt);

    /// Goes as far towards `pointer` as the scene stays valid. `pixel` sets how values are rounded.
    void moveTo(Vec2 pointer, double pixel);
    [[nodiscard]] Gesture gesture() const { return gesture_; }

private:
    [[nodiscard]] Document::Mutation movedBy(Vec2 offset, double pixel) const;

    [[nodiscard]] Placement placementBy(Vec2 offset, double pixel) const;

    Session& session_;
    Handle handle_;
    Vec2 grabbedAt_;
    Gesture gesture_;
    std::vector<double> startValues_;  ///< one for each binding
    Placement placed_;                 ///< the body's placement at the start of the drag
    Vec2 reached_{};                   ///< the last valid offset
};

}  // namespace hillhop
