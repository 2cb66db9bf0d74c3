#pragma once

#include <functional>
#include <optional>
#include <string>

#include "widgets/export/figure_renderer.hpp"

namespace hillhop {

inline constexpr FrameIndex kMostPageFrames = 2000;

/// Throws an InputError if one page cannot hold that many.
void checkPageFrames(FrameRange frames);

/// From the start to the end of the scene's notes, if it has any, and no more than a page holds.
std::optional<FrameRange> framesOfNotes(const Scene& scene);

/// One HTML file that plays the renderer's frames, with their notes and readings, and loads nothing
/// from elsewhere. `beforeFrame` is called for each frame in turn, and may throw to cancel.
std::string encodePage(FigureRenderer& renderer,
                       const std::function<void(FrameIndex)>& beforeFrame);

}  // namespace hillhop
