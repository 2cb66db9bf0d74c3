#include "widgets/export/figure_renderer.hpp"

#include <QPainter>

#include "core/text/errors.hpp"
#include "widgets/render/legend.hpp"
#include "widgets/render/plot.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr FrameIndex kMostExposures = 2000;
constexpr FrameIndex kUsualFrames = 300;

/// A large picture is the usual one made sharper, so its lines and words keep their proportions.
/// A magnifier is laid out smaller, as it is in the window.
QRectF layoutArea(const FigureOptions& options) {
    const QSizeF usual = QSizeF(FigureOptions().size) * (options.part == Part::Magnifier ? 0.5 : 1);
    const double zoom =
        std::min(options.size.width() / usual.width(), options.size.height() / usual.height());
    return {{}, QSizeF(options.size) / std::max(1.0, zoom)};
}

/// All of the path, with as much of the usual view around it as suits the path's length.
Rect boundsOfStrobe(const std::vector<Framing>& framings) {
    Rect path;
    for (const Framing& framing : framings) path.include(framing.subject);
    const double share =
        std::clamp(2.5 * length(path.size()) / framings.front().bounds.x.size(), 0.3, 1.0);
    Rect bounds;
    for (const Framing& framing : framings) {
        const Rect& usual = framing.bounds;
        const Vec2 subject = framing.subject;
        const double side = 0.15 * share * usual.x.size();
        bounds.include({subject.x - side, std::lerp(subject.y, usual.y.from, share)});
        bounds.include({subject.x + side, std::lerp(subject.y, usual.y.to, share)});
    }
    return bounds;
}

}  // namespace

FrameIndex lastFrameShown(const ViewState& view, const FigureOptions& options) {
    return std::max({kUsualFrames, view.frame, options.frames ? options.frames->to : 0}) +
           kFramesAhead;
}

FigureRenderer::FigureRenderer(ViewedScene viewed, FigureOptions options, Proceed proceed)
    : viewed_(std::move(viewed)),
      options_(options),
      proceed_(std::move(proceed)),
      area_(layoutArea(options_)) {
    if (options_.part != Part::Scene) viewed_.view.isPlayView = false;
    retarget(runs_, lanesToDraw(viewed_.scene, viewed_.view));
}

FrameIndex FigureRenderer::stillFrame() const {
    return options_.frames && options_.strobe > 0 ? options_.frames->to : viewed_.view.frame;
}

Figure FigureRenderer::still() {
    return figureAt(stillFrame(), true);
}

ViewedScene FigureRenderer::viewedStill() {
    ViewedScene viewed = viewed_;
    viewed.view.frame = stillFrame();
    const View view = viewOf(shotAt(viewed.view.frame));
    if (viewed.view.camera.fixed || strobeBounds_) viewed.view.camera.fixed = view.viewport();
    return viewed;
}

SharedMoment FigureRenderer::momentAt(std::size_t lane, FrameIndex frame) {
    SharedMoment moment = (lane == 0 ? capture : captureGhost)(runs_[lane], frame, proceed_);
    if (!moment) throw Cancelled();
    return moment;
}

double FigureRenderer::millisAt(FrameIndex frame) {
    return runs_.front().at(frame).values().number(viewed_.scene->kind().frameMillis());
}

void FigureRenderer::addStrobe(Shot& shot, FrameIndex frame) {
    const FrameRange range = options_.frames.value_or(FrameRange{0, viewed_.view.frame});
    if ((range.to - range.from) / options_.strobe >= kMostExposures) {
        throw InputError(Text::tr("the strobe has too many exposures; allowed: 2000"));
    }
    if (!strobeBounds_) {
        std::vector<Framing> framings;
        std::vector<Rect> bodies;
        for (FrameIndex exposed = range.from; exposed < range.to + options_.strobe;
             exposed += options_.strobe) {
            const SharedMoment moment = momentAt(0, std::min(exposed, range.to));
            const Picture body = moment->playhead.explainer()->body(1);
            // A body at rest would pile up into a blot.
            const bool rests = !bodies.empty() && body.bounds().x == bodies.back().x &&
                               body.bounds().y == bodies.back().y;
            exposures_.push_back(rests ? Picture() : body);
            bodies.push_back(body.bounds());
            framings.push_back(moment->playhead.explainer()->framing(1));
        }
        strobeBounds_ = boundsOfStrobe(framings);
        for (const Rect& body : bodies) strobeBounds_->cover(body.grown(0.1 * length(body.size())));
    }
    for (std::size_t i = 0;
         i < exposures_.size() && range.from + static_cast<FrameIndex>(i) * options_.strobe < frame;
         ++i) {
        shot.strobe.append(exposures_[i]);
    }
    shot.view.withInset = false;
}

Shot FigureRenderer::shotAt(FrameIndex frame) {
    Shot shot{.moment = momentAt(0, frame), .view = viewed_.view, .theme = Theme(options_.look)};
    if (frame == viewed_.view.frame && viewed_.view.phase &&
        *viewed_.view.phase < shot.moment->playhead.explainer()->phases().size())
        shot.instant.phase = viewed_.view.phase;
    for (std::size_t lane = 1; lane < runs_.size(); ++lane) {
        shot.ghosts.push_back(
            {momentAt(lane, frame), labelOf(viewed_.view.ghosts[lane - 1], *viewed_.scene)});
    }
    if (options_.strobe > 0) addStrobe(shot, frame);
    return shot;
}

View FigureRenderer::viewOf(const Shot& shot) const {
    return strobeBounds_ && !shot.view.camera.fixed ? viewAboveLegend(shot, *strobeBounds_, area_)
                                                    : cameraView(shot, area_);
}

Figure FigureRenderer::figureAt(FrameIndex frame, bool isStill) {
    if (options_.part == Part::Plots) return plotsFigure(frame);
    Shot shot = shotAt(frame);
    shot.isStill = isStill;
    const View view = viewOf(shot);
    if (options_.part == Part::Scene) return sceneFigure(shot, view);
    const std::optional<Inset> inset = shot.explain(view).inset;
    if (!inset && !options_.frames) {
        throw InputError(
            Text::tr("there is nothing to magnify at frame %1; choose a frame with a contact")
                .arg(static_cast<double>(frame)));
    }
    return insetFigure(inset.value_or(Inset{.bounds = view.visible()}), area_, shot.theme);
}

Figure FigureRenderer::plotsFigure(FrameIndex frame) {
    const SceneKind& kind = viewed_.scene->kind();
    const FrameRange range = options_.frames.value_or(FrameRange{0, std::max(kUsualFrames, frame)});
    const FrameIndex last = std::max(range.to, range.from + 1);
    if (!scan_) {
        scan_.emplace(lanesOf(viewed_.scene, viewed_.view.ghosts))
            .setGoal({last, range.from, last});
        while (scan_->advance(proceed_)) {
        }
        if (!scan_->isDone()) throw Cancelled();
    }
    const Theme theme(options_.look);
    std::vector<LegendEntry> entries;
    for (const Text& label : labelsOf(*viewed_.scene, viewed_.view.ghosts)) {
        entries.push_back(
            {shown(label), Swatch::Line, {.stroke = theme.laneColour(entries.size()), .width = 2}});
    }
    const PlotChoice& choice = viewed_.view.plots;
    const PlotSource source{&kind,
                            &scan_->overview(),
                            {static_cast<double>(range.from), static_cast<double>(last)},
                            choice.againstX};
    const std::vector<Plot> plots =
        layOutPlots(source, choice.columns, area_.adjusted(4, 6, -8, -34));
    return {area_.size(), {{area_, [=, area = area_](QPainter& painter) {
                                if (theme.look() != Look::Transparent)
                                    painter.fillRect(area, theme.paper());
                                for (const Plot& plot : plots) {
                                    plot.paint(painter, theme);
                                    if (frame > 0)
                                        plot.paintCursor(painter, frame, theme.faintInk());
                                }
                                paintLegend(painter, entries, area, theme, area.height() / 5);
                            }}}};
}

}  // namespace hillhop
