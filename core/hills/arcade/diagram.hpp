#pragma once

#include <functional>

#include "core/hills/arcade/state.hpp"
#include "core/sim/model/explanation.hpp"

namespace hillhop::hills {

/// Draws a construction as far as some phase has built it.
struct Diagram {
    Construction construction;
    PhaseKind reached{};
    double radius = 0;
    bool pushesFromMidpoint = true;
    bool held = false;
    OverlaySet overlays;
    Vec2 direction{};            ///< the direction of travel after the chord phase
    std::vector<Vec2> points{};  ///< the collision points

    void findPoints(const std::function<std::vector<Vec2>(const Rect&)>& samplesIn);

    /// The smallest view that shows the construction, so that a small push still looks large.
    [[nodiscard]] Rect closeUp() const;
    [[nodiscard]] Text caption() const;

    void drawOverScene(Picture& picture, double pixel) const;
    void drawMagnified(Inset& inset) const;
};

// These two show a step that tunnelled into the ground with no contact.
Rect boundsOfStep(const ArcadeState& before, const ArcadeState& now, double radius);
void drawStepOver(Inset& inset, const ArcadeState& before, const ArcadeState& now, double radius);

}  // namespace hillhop::hills
