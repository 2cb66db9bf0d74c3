#pragma once

#include <QString>
#include <filesystem>

#include "core/analysis/overview_scan.hpp"
#include "core/sim/timeline/view_state.hpp"
#include "widgets/render/language.hpp"
#include "widgets/render/sheet.hpp"
#include "widgets/render/shot.hpp"

namespace hillhop {

inline constexpr int kLargestPictureSide = 16384;
inline constexpr Interval kTextSizes{4, 1000};
inline constexpr int kLongestCaption = 2000;
inline constexpr FrameIndex kMostPanels = 100;

/// The default size of a sheet of phases: four panels in a row, or two rows with large text.
inline QSize phaseSheetSize(std::optional<double> textSize = {}) {
    return {1280, static_cast<int>(Interval{480, 1600}.clamp(30 * textSize.value_or(0)))};
}

enum class Part { Scene, Magnifier, Plots };

struct FigureOptions {
    QSize size{1280, 720};
    Look look = Look::Light;
    Part part = Part::Scene;
    std::optional<FrameRange> frames{};  ///< the range of an animation, a strobe or the plots
    FrameIndex strobe = 0;               ///< frames between exposures; 0 for none
    /// Frames between the panels of a sheet; 0 for none. With no `frames` the panels are phases.
    FrameIndex sheet = 0;
    QString caption{};
    /// The size of the smallest text, in pixels. Lines and markers scale with it.
    std::optional<double> textSize{};
    Language language = Language::System;
    Text title{};              ///< of a page; with none, the scene's kind and model
    bool withReadings = true;  ///< beside a page's picture
};

Text titleOfFile(const std::filesystem::path& path);

/// The last frame that a figure can draw anything of.
FrameIndex lastFrameShown(const ViewState& view, const FigureOptions& options);

/// Makes figures of a scene in a view. It throws Cancelled if `proceed` gives up, and an InputError
/// if the options ask for what the scene does not have.
class FigureRenderer {
public:
    FigureRenderer(ViewedScene viewed, FigureOptions options, Proceed proceed = {});

    /// A still picture of the viewed frame, or of a strobe's last frame.
    [[nodiscard]] Figure still();
    /// One picture of an animation.
    [[nodiscard]] Figure figureAt(FrameIndex frame, std::optional<std::size_t> phase = {});
    [[nodiscard]] Shot shotAt(FrameIndex frame, std::optional<std::size_t> phase = {});
    /// How long that frame lasts in playback.
    [[nodiscard]] double millisAt(FrameIndex frame);
    /// The scene and the view state that reproduce `still()`.
    [[nodiscard]] ViewedScene viewedStill();

    [[nodiscard]] const FigureOptions& options() const { return options_; }
    [[nodiscard]] const ViewedScene& viewed() const { return viewed_; }

private:
    /// The picture that `draw` makes, with its caption, in the figure's language.
    [[nodiscard]] Figure finished(const std::function<Figure()>& draw) const;
    [[nodiscard]] Figure shotFigure(const Shot& shot) const;
    [[nodiscard]] Shot stillShot();
    [[nodiscard]] std::vector<SheetPanel> phasePanels();
    [[nodiscard]] std::vector<SheetPanel> framePanels(FrameRange frames);
    [[nodiscard]] FrameIndex stillFrame() const;
    [[nodiscard]] SharedMoment momentAt(std::size_t lane, FrameIndex frame);
    [[nodiscard]] View viewOf(const Shot& shot) const;
    /// Adds the body's strobe images up to `frame`, and fits the view around them.
    void addStrobe(Shot& shot, FrameIndex frame);
    [[nodiscard]] Figure plotsFigure(FrameIndex frame, bool withCursor);

    ViewedScene viewed_;
    FigureOptions options_;
    Proceed proceed_;
    QSizeF page_;  ///< the layout size, before scaling to the output
    QRectF area_;  ///< the picture's part of the page, above the caption

    std::vector<Run> runs_;
    std::vector<Picture> exposures_;
    std::optional<Rect> strobeBounds_;
    std::optional<OverviewScan> scan_;
};

}  // namespace hillhop
