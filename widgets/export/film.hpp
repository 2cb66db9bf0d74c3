#pragma once

#include <QJsonObject>
#include <functional>

#include "widgets/export/figure_renderer.hpp"

namespace hillhop {

/// All that a page shows, as the `Film` of resources/page/page.js: a slide for each of the
/// renderer's frames, and one for each phase at which a note begins.
QJsonObject recordFilm(FigureRenderer& renderer,
                       const std::function<void(FrameIndex)>& beforeFrame);

}  // namespace hillhop
