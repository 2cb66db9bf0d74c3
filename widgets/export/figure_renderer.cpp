#include "widgets/export/figure_renderer.hpp"

#include <QPainter>

#include "core/base/errors.hpp"
#include "core/io/text_file.hpp"
#include "core/params/wording.hpp"
#include "widgets/render/caption.hpp"
#include "widgets/render/charts/plot.hpp"
#include "widgets/render/inset.hpp"
#include "widgets/render/legend.hpp"
#include "widgets/render/scene_figure.hpp"
#include "widgets/render/strokes.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr FrameIndex kMostExposures = 2000;
constexpr FrameIndex kUsualFrames = 300;
constexpr double kSmallestPage = 100;

/// The layout size. A large picture is the default layout scaled up, so lines and text keep their
/// proportions. A magnifier and a sheet of phases are laid out smaller, since they show less.
QSizeF pageSize(const FigureOptions& options) {
    if (options.textSize)
        return QSizeF(options.size) * Theme::captionFont().pixelSize() / *options.textSize;
    const bool isMagnifier = options.part == Part::Magnifier && options.sheet == 0;
    const QSizeF usual = options.sheet > 0 && !options.frames
                             ? 0.75 * QSizeF(phaseSheetSize())
                             : QSizeF(FigureOptions().size) * (isMagnifier ? 0.5 : 1);
    const double zoom =
        std::min(options.size.width() / usual.width(), options.size.height() / usual.height());
    return QSizeF(options.size) / std::max(1.0, zoom);
}

QRectF areaAboveCaption(const FigureOptions& options, QSizeF page) {
    if (options.textSize && std::min(page.width(), page.height()) < kSmallestPage) {
        throw InputError(Text::tr("text of %1 px is too large for a picture of this size")
                             .arg(*options.textSize));
    }
    if (options.caption.size() > kLongestCaption)
        throw InputError(Text::tr("a caption can have at most 2000 characters"));
    const LanguageScope language(options.language);
    const double band = captionHeight(options.caption, page.width());
    if (band > page.height() / 2)
        throw InputError(
            Text::tr("the caption would fill over half of the picture; shorten it, or take a "
                     "larger picture or smaller text"));
    return {0, 0, page.width(), page.height() - band};
}

/// The bounds of the body's whole path, with a margin that grows with the path's length.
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

Text titleOfFile(const std::filesystem::path& path) {
    return Text::verbatim(pathName(path.stem()));
}

FrameIndex lastFrameShown(const ViewState& view, const FigureOptions& options) {
    return std::max({kUsualFrames, view.frame, options.frames ? options.frames->to : 0}) +
           kFramesAhead;
}

FigureRenderer::FigureRenderer(ViewedScene viewed, FigureOptions options, Proceed proceed)
    : viewed_(std::move(viewed)),
      options_(std::move(options)),
      proceed_(std::move(proceed)),
      page_(pageSize(options_)),
      area_(areaAboveCaption(options_, page_)) {
    if (options_.part != Part::Scene) viewed_.view.isPlayView = false;
    const FrameIndex last = viewed_.scene->lastFrame();
    viewed_.view.frame = std::min(viewed_.view.frame, last);
    if (std::optional<FrameRange>& frames = options_.frames)
        frames = {std::min(frames->from, last), std::min(frames->to, last)};
    retarget(runs_, lanesToDraw(viewed_.scene, viewed_.view));
}

FrameIndex FigureRenderer::stillFrame() const {
    return options_.frames && options_.strobe > 0 ? options_.frames->to : viewed_.view.frame;
}

Shot FigureRenderer::stillShot() {
    const FrameIndex frame = stillFrame();
    Shot shot = shotAt(frame, frame == viewed_.view.frame ? viewed_.view.phase : std::nullopt);
    shot.isStill = true;
    return shot;
}

Figure FigureRenderer::still() {
    return finished([this] {
        if (options_.part == Part::Plots) return plotsFigure(stillFrame(), !options_.frames);
        if (options_.sheet == 0) return shotFigure(stillShot());
        const bool isClose = !options_.frames && !viewed_.view.camera.fixed;
        return sheetFigure(options_.frames ? framePanels(*options_.frames) : phasePanels(),
                           options_.part == Part::Magnifier ? SheetSubject::Magnifier
                           : isClose                        ? SheetSubject::Action
                                                            : SheetSubject::Camera,
                           area_);
    });
}

Figure FigureRenderer::figureAt(FrameIndex frame, std::optional<std::size_t> phase) {
    return finished([&] {
        return options_.part == Part::Plots ? plotsFigure(frame, true)
                                            : shotFigure(shotAt(frame, phase));
    });
}

Figure FigureRenderer::finished(const std::function<Figure()>& draw) const {
    const LanguageScope scope(options_.language);
    Figure figure = draw();
    figure.size = page_;
    if (const QRectF band(area_.bottomLeft(), QPointF(page_.width(), page_.height()));
        !band.isEmpty())
        figure.layers.push_back(captionLayer(options_.caption, band, Theme(options_.look)));
    // The language is thread-local, and another thread may paint the layers.
    for (Layer& layer : figure.layers) {
        layer.paint = [paint = layer.paint, language = options_.language](QPainter& painter) {
            const LanguageScope whilePainting(language);
            paint(painter);
        };
    }
    return figure;
}

std::vector<SheetPanel> FigureRenderer::phasePanels() {
    const FrameIndex frame = viewed_.view.frame;
    const std::vector<Phase> phases = momentAt(0, frame)->playhead.explainer()->phases();
    if (phases.empty()) {
        throw InputError(Text::tr("frame %1 has no phases; choose another, or a range of frames")
                             .arg(static_cast<double>(frame)));
    }
    const bool hasFeatured = std::ranges::any_of(phases, &Phase::featured);
    std::vector<SheetPanel> panels;
    for (std::size_t i = 0; i < phases.size() && std::ssize(panels) < kMostPanels; ++i) {
        if (hasFeatured && !phases[i].featured) continue;
        panels.push_back(
            {shotAt(frame, i), QString::number(panels.size() + 1) + "  " + shown(phases[i].label)});
    }
    return panels;
}

std::vector<SheetPanel> FigureRenderer::framePanels(FrameRange frames) {
    if ((frames.to - frames.from) / options_.sheet >= kMostPanels)
        throw InputError(Text::tr("the sheet has too many panels; allowed: 100"));
    std::vector<SheetPanel> panels;
    const Units units = viewed_.view.unitsOf(*viewed_.scene);
    for (FrameIndex frame = frames.from; frame <= frames.to; frame += options_.sheet)
        panels.push_back({shotAt(frame), shown(timeText(static_cast<double>(frame)).in(units))});
    return panels;
}

ViewedScene FigureRenderer::viewedStill() {
    ViewedScene viewed = viewed_;
    viewed.view.frame = stillFrame();
    const View view = viewOf(stillShot());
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

Shot FigureRenderer::shotAt(FrameIndex frame, std::optional<std::size_t> phase) {
    Shot shot{.moment = momentAt(0, frame), .view = viewed_.view, .theme = Theme(options_.look)};
    if (phase && *phase < shot.moment->playhead.explainer()->phases().size())
        shot.instant.phase = phase;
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

Figure FigureRenderer::shotFigure(const Shot& shot) const {
    const View view = viewOf(shot);
    if (options_.part == Part::Scene) return sceneFigure(shot, view);
    const std::optional<Inset> inset = shot.explain(view).inset;
    if (!inset && !options_.frames) {
        throw InputError(
            Text::tr("there is nothing to magnify at frame %1; choose a frame with a contact")
                .arg(static_cast<double>(shot.moment->playhead.frame())));
    }
    const Inset magnified = inset.value_or(Inset{.bounds = view.visible()});
    return insetFigure(magnified, insetView(magnified, area_), shot.theme);
}

Figure FigureRenderer::plotsFigure(FrameIndex frame, bool withCursor) {
    const SceneKind& kind = viewed_.scene->kind();
    const Scene& scene = *viewed_.scene;
    const FrameRange range = options_.frames.value_or(FrameRange{
        0, scene.model()->playsLog() ? scene.lastFrame() : std::max(kUsualFrames, frame)});
    const FrameIndex last = std::max(range.to, range.from + 1);
    if (!scan_) {
        scan_.emplace(lanesOf(viewed_.scene, viewed_.view.ghosts))
            .setGoal({last, range.from, last});
        while (scan_->advance(proceed_)) {
        }
        if (!scan_->isDone()) throw Cancelled();
    }
    const Theme theme(options_.look);
    const Units units = viewed_.view.unitsOf(*viewed_.scene);
    std::vector<LegendEntry> entries;
    for (const Text& label : labelsOf(*viewed_.scene, viewed_.view.ghosts, viewed_.view.name)) {
        Style style = theme.laneStyle(entries.size());
        if (!style.fill.isValid()) style.width = 2;
        entries.push_back({shown(label.in(units)), Swatch::Curve, style});
    }
    if (!viewed_.view.withLegend || legendHeight(entries, area_.width()) > area_.height() / 2)
        entries.clear();
    const double below = std::max(4.0, legendHeight(entries, area_.width()));
    const PlotChoice& choice = viewed_.view.plots;
    if (choice.columns.empty()) throw InputError(Text::tr("choose at least one column to plot"));
    const PlotSource source{&kind,
                            &scan_->overview(),
                            {static_cast<double>(range.from), static_cast<double>(last)},
                            choice.againstX,
                            units};
    const std::vector<Plot> plots =
        layOutPlots(source, choice.columns, area_.adjusted(4, 6, -8, -below));
    return {area_.size(), {{area_, [=, area = area_](QPainter& painter) {
                                paintPaper(painter, area, theme);
                                for (const Plot& plot : plots) {
                                    plot.paint(painter, theme);
                                    if (withCursor && frame > 0)
                                        plot.paintCursor(painter, frame, theme.faintInk());
                                }
                                paintLegend(painter, entries, area, theme, below);
                            }}}};
}

}  // namespace hillhop
