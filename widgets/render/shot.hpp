#pragma once

#include <memory>

#include "core/timeline/moment.hpp"
#include "core/timeline/view_state.hpp"
#include "widgets/render/annotation_layout.hpp"
#include "widgets/render/figure.hpp"
#include "widgets/render/legend.hpp"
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
    Picture strobe{};   ///< earlier exposures of the body
    Instant instant{};  ///< as far as `moment` has the phase that `view` asks for
    Theme theme{};

    /// A still lists only what is in it. In motion that would make the legend flicker.
    bool isStill = false;
    /// On the canvas the legend also lists the overlays that are off, since it switches them.
    bool hasSwitches = false;

    bool isPressed = false;  ///< as in DrawRequest

    [[nodiscard]] bool isPlayView() const {
        return view.isPlayView && !instant.phase && moment->playhead.spectator() != nullptr;
    }
    [[nodiscard]] Units units() const { return view.unitsOf(moment->playhead.scene()); }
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

/// The overlays that the legend lists, each with its place in the view.
std::vector<std::pair<const Overlay*, QRectF>> legendSwitches(const Shot& shot, const View& view,
                                                              const Explanation& explanation);

/// All that the legend and the key of the zones list in this view.
std::vector<LegendEntry> legendAndKey(const Shot& shot, const View& view);

/// The notes and measurements on view, clear of all else that stands over the scene.
AnnotationLayout annotationsOf(const Shot& shot, const View& view, const Explanation& explanation);

Figure sceneFigure(const Shot& shot, const View& view, Explanation explanation);
Figure sceneFigure(const Shot& shot, const View& view);
/// The closest view that shows all of an inset under its title.
View insetView(const Inset& inset, const QRectF& area);
Figure insetFigure(const Inset& inset, const View& view, const Theme& theme);

}  // namespace hillhop
