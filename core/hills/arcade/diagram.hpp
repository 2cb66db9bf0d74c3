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
    Vec2 direction{};            ///< of travel, once the chord has turned it
    std::vector<Vec2> points{};  ///< the collision points

    void findPoints(const std::function<std::vector<Vec2>(const Rect&)>& samplesIn);

    /// The least that shows the construction, so that a small push still looks large.
    [[nodiscard]] Rect closeUp() const;
    [[nodiscard]] Text caption() const;

    void drawOverScene(Picture& picture, double pixel) const;
    void drawMagnified(Inset& inset) const;
};

// A step that passed through the ground without touching it.
Rect boundsOfStep(const ArcadeState& before, const ArcadeState& now, double radius);
void drawStepOver(Inset& inset, const ArcadeState& before, const ArcadeState& now, double radius);

}  // namespace hillhop::hills
