#pragma once

#include <memory>

#include "core/timeline/moment.hpp"
#include "widgets/render/figure.hpp"
#include "widgets/render/theme.hpp"
#include "widgets/render/view.hpp"

namespace hillhop {

struct GhostShot {
    SharedMoment moment;
    Text label;
};

/// What to show of a moment, and how. The window and every export paint one of these.
struct Shot {
    SharedMoment moment;
    std::vector<GhostShot> ghosts{};
    Picture strobe{};  ///< earlier exposures of the body
    Instant instant{};
    OverlaySet overlays{};
    Theme theme{};
    bool withInset = true;
    bool withLegend = true;
    /// A still lists only what is in it. In motion that would make the legend flicker.
    bool isStill = false;

    [[nodiscard]] const Model& model() const { return moment->playhead.model(); }
    [[nodiscard]] Explanation explain(const View& view) const;
};

/// The closest view in which the legend hides little of `bounds`.
View viewAboveLegend(const Shot& shot, const Rect& bounds, const QRectF& area);
/// The view of a camera that follows the model.
View followingView(const Shot& shot, const QRectF& area);

Figure sceneFigure(const Shot& shot, const View& view, Explanation explanation);
Figure sceneFigure(const Shot& shot, const View& view);
Figure insetFigure(const Inset& inset, const QRectF& area, const Theme& theme);

}  // namespace hillhop
