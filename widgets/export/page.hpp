#pragma once

#include <QJsonObject>
#include <functional>
#include <optional>
#include <string>

#include "widgets/export/figure_renderer.hpp"

namespace hillhop {

/// All that a page shows, as the `Film` of resources/page/page.js: a slide for each of the
/// renderer's frames, and one for each phase at which a note begins.
QJsonObject recordFilm(FigureRenderer& renderer,
                       const std::function<void(FrameIndex)>& beforeFrame);

inline constexpr FrameIndex kMostPageFrames = 2000;

/// Throws an InputError if the range has more than `kMostPageFrames` frames.
void checkPageFrames(FrameRange frames);

/// Frame 0 to the end of the scene's last note, capped at `kMostPageFrames`. Empty with no notes.
std::optional<FrameRange> framesOfNotes(const Scene& scene);

/// One HTML file that plays the renderer's frames, with their notes and readings, and loads nothing
/// from elsewhere. `beforeFrame` is called for each frame in turn, and may throw to cancel.
std::string encodePage(FigureRenderer& renderer,
                       const std::function<void(FrameIndex)>& beforeFrame);

}  // namespace hillhop
