#pragma once

#include <memory>

#include "core/sim/timeline/moment.hpp"
#include "core/sim/timeline/view_state.hpp"
#include "widgets/render/theme.hpp"
#include "widgets/render/view.hpp"

namespace hillhop {

/// A ghost at the moment on view.
struct GhostShot {
    SharedMoment moment;
    Text label;
};

/// A view state with the frames that it shows. The window and every export paint one of these.
struct Shot {
    SharedMoment moment;
    ViewState view{};
    std::vector<GhostShot> ghosts{};
    Picture strobe{};     ///< earlier exposures of the body
    Picture diagnosis{};  ///< what the report points at
    Instant instant{};    ///< the blend, and `view`'s phase if `moment` has that phase
    Theme theme{};

    /// A still's legend lists only what is in the picture. In motion that would flicker.
    bool isStill = false;
    /// On the canvas the legend also lists the overlays that are off, since it switches them.
    bool hasSwitches = false;

    std::optional<Vec2> editedAt{};  ///< where the user is at work, which the inset must not hide
    // As in DrawRequest.
    bool isPressed = false;
    bool isPaused = false;

    [[nodiscard]] bool isPlayView() const {
        return view.isPlayView && !instant.phase && moment->playhead.spectator() != nullptr;
    }
    [[nodiscard]] Units units() const { return view.unitsOf(moment->playhead.scene()); }
    /// The name of the main run.
    [[nodiscard]] Text label() const {
        return view.name.empty() ? moment->playhead.spec().label : Text::verbatim(view.name);
    }
    [[nodiscard]] bool hasLegend() const { return view.withLegend && !isPlayView(); }
    [[nodiscard]] std::unique_ptr<Explainer> explainer() const {
        const Playhead& playhead = moment->playhead;
        return isPlayView() ? playhead.spectator()->explainer(playhead.model())
                            : playhead.explainer();
    }
    [[nodiscard]] Explanation explain(const View& through) const;
};

/// The closest view in which the legend hides little of `bounds`.
View viewAboveLegend(const Shot& shot, const Rect& bounds, const QRectF& area);
/// The view of a camera that follows the model.
View followingView(const Shot& shot, const QRectF& area);
/// The view of the shot's own camera.
View cameraView(const Shot& shot, const QRectF& area);

}  // namespace hillhop
