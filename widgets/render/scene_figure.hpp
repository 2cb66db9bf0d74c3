#pragma once

#include "widgets/render/annotation_layout.hpp"
#include "widgets/render/figure.hpp"
#include "widgets/render/legend.hpp"
#include "widgets/render/shot.hpp"

namespace hillhop {

// The picture of a shot: the scene, and the legend, notes and inset that stand over it.

/// Empty if the shot shows no inset.
QRectF shownInsetArea(const Shot& shot, const View& view, const Explanation& explanation);

/// The overlays that the legend lists, each with its place in the view.
std::vector<std::pair<const Overlay*, QRectF>> legendSwitches(const Shot& shot, const View& view,
                                                              const Explanation& explanation);

/// All that the legend and the key of the zones list in this view.
std::vector<LegendEntry> legendAndKey(const Shot& shot, const View& view);

/// The notes and measurements on view, clear of all else that stands over the scene.
AnnotationLayout annotationsOf(const Shot& shot, const View& view, const Explanation& explanation);

Figure sceneFigure(const Shot& shot, const View& view, Explanation explanation);
Figure sceneFigure(const Shot& shot, const View& view);

}  // namespace hillhop
