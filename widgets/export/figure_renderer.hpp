#pragma once

#include "core/analysis/overview_scan.hpp"
#include "core/timeline/plot_choice.hpp"
#include "core/timeline/staging.hpp"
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
    std::optional<PlotChoice> plots{};
};

/// Makes figures of a staged scene. It throws Cancelled if `proceed` gives up, and an InputError if
/// the options ask for what the scene does not have.
class FigureRenderer {
public:
    FigureRenderer(Staging staging, FigureOptions options, Proceed proceed = {});

    /// At the staged frame, or the last of a strobe.
    [[nodiscard]] Figure still();
    [[nodiscard]] Figure figureAt(FrameIndex frame);
    /// How long that frame lasts in playback.
    [[nodiscard]] double millisAt(FrameIndex frame);
    /// What brings back the still's moment and view.
    [[nodiscard]] Staging stagingOfStill();

private:
    [[nodiscard]] FrameIndex stillFrame() const;
    [[nodiscard]] SharedMoment momentAt(std::size_t lane, FrameIndex frame);
    [[nodiscard]] Shot shotAt(FrameIndex frame);
    [[nodiscard]] View viewOf(const Shot& shot) const;
    /// Exposes the strobe up to `frame`, and frames all of it.
    void addStrobe(Shot& shot, FrameIndex frame);
    [[nodiscard]] Figure plotsFigure(FrameIndex frame);

    Staging staging_;
    FigureOptions options_;
    Proceed proceed_;
    QRectF area_;
    bool isStill_ = false;
    std::vector<Run> runs_;
    std::vector<Picture> exposures_;
    std::optional<Rect> strobeBounds_;
    std::optional<OverviewScan> scan_;
};

}  // namespace hillhop
