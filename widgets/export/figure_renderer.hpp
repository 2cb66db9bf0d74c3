#pragma once

#include "core/analysis/overview_scan.hpp"
#include "core/timeline/view_state.hpp"
#include "widgets/render/shot.hpp"

namespace hillhop {

inline constexpr int kLargestPictureSide = 16384;

enum class Part { Scene, Magnifier, Plots };

struct FigureOptions {
    QSize size{1280, 720};
    Look look = Look::Light;
    Part part = Part::Scene;
    std::optional<FrameRange> frames{};  ///< of an animation, a strobe or the plots
    FrameIndex strobe = 0;               ///< frames between exposures; 0 for none
};

/// The last frame that a figure can draw anything of.
FrameIndex lastFrameShown(const ViewState& view, const FigureOptions& options);

/// Makes figures of a scene in a view. It throws Cancelled if `proceed` gives up, and an InputError
/// if the options ask for what the scene does not have.
class FigureRenderer {
public:
    FigureRenderer(ViewedScene viewed, FigureOptions options, Proceed proceed = {});

    /// A picture that stands alone: of the viewed frame, or the last of a strobe.
    [[nodiscard]] Figure still();
    /// One picture of an animation.
    [[nodiscard]] Figure figureAt(FrameIndex frame) { return figureAt(frame, false); }
    /// How long that frame lasts in playback.
    [[nodiscard]] double millisAt(FrameIndex frame);
    /// The scene and the view that bring back the still.
    [[nodiscard]] ViewedScene viewedStill();

private:
    [[nodiscard]] Figure figureAt(FrameIndex frame, bool isStill);
    [[nodiscard]] FrameIndex stillFrame() const;
    [[nodiscard]] SharedMoment momentAt(std::size_t lane, FrameIndex frame);
    [[nodiscard]] Shot shotAt(FrameIndex frame);
    [[nodiscard]] View viewOf(const Shot& shot) const;
    /// Adds the body's strobe images up to `frame`, and fits the view around them.
    void addStrobe(Shot& shot, FrameIndex frame);
    [[nodiscard]] Figure plotsFigure(FrameIndex frame);

    ViewedScene viewed_;
    FigureOptions options_;
    Proceed proceed_;
    QRectF area_;

    std::vector<Run> runs_;
    std::vector<Picture> exposures_;
    std::optional<Rect> strobeBounds_;
    std::optional<OverviewScan> scan_;
};

}  // namespace hillhop
