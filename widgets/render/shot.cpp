#include "widgets/render/shot.hpp"

#include <QFontMetricsF>
#include <QPainter>

#include "core/timeline/trails.hpp"
#include "widgets/render/bar_chart.hpp"
#include "widgets/render/grid.hpp"
#include "widgets/render/legend.hpp"
#include "widgets/render/picture_painter.hpp"
#include "widgets/render/scoreboard.hpp"
#include "widgets/render/strokes.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr double kInsetTitleHeight = 24;
constexpr double kLegendRoom = 36;
constexpr double kHeadlineRoom = 56;

/// Where the inset goes. It is empty if there is no room.
QRectF insetArea(const QRectF& area, bool onLeft) {
    const double height = std::floor(std::min({0.31 * area.width(), 0.42 * area.height(), 340.0}));
    const double width = std::floor(1.35 * height);
    if (height < 90) return {};
    const double left =
        onLeft ? area.left() + Theme::kMargin : area.right() - width - Theme::kMargin;
    return {left, area.top() + Theme::kMargin, width, height};
}

void paintSky(QPainter& painter, const QRectF& area, const Shot& shot) {
    if (shot.theme.look() == Look::Transparent) return;
    QLinearGradient sky(area.topLeft(), area.bottomLeft());
    sky.setStops(shot.theme.sky(shot.isPlayView()));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(area, sky);
    painter.setRenderHint(QPainter::Antialiasing);
}

bool showsInset(const Shot& shot, const Explanation& explanation) {
    return shot.view.withInset && explanation.inset && !explanation.inset->isBare;
}

/// Whether some shape of this role leaves a mark inside `visible`.
bool isSeen(const Picture& picture, Role role, const Rect& visible) {
    return std::ranges::any_of(picture.shapes, [&](const Shape& shape) {
        return shape.role == role && shape.touches(visible);
    });
}

std::vector<LegendEntry> legendOf(const Shot& shot, const View& view,
                                  const Explanation& explanation, const Picture& paths) {
    const auto isListed = [&](const Overlay& overlay) {
        if (!shot.isStill) return true;
        const Role role = overlay.role;
        if (&overlay == &kTrail || &overlay == &kPathAhead)
            return isSeen(paths, role, view.visible());
        if (isSeen(explanation.backdrop, role, view.visible()) ||
            isSeen(explanation.foreground, role, view.visible()))
            return true;
        const QRectF area = showsInset(shot, explanation)
                                ? insetArea(view.area, explanation.inset->onLeft)
                                : QRectF();
        return !area.isEmpty() && isSeen(explanation.inset->picture, role,
                                         insetView(*explanation.inset, area).visible());
    };
    const Playhead& playhead = shot.moment->playhead;
    std::vector<LegendEntry> entries;
    for (const Overlay* offered : playhead.spec().offeredOverlays()) {
        const Overlay& overlay = *offered;
        const bool isOn = shot.view.overlays.has(overlay);
        // A picture has the key of its zones, and needs no entry for them all.
        const bool needsEntry = overlay.swatch != Swatch::Panel &&
                                (overlay.role != Role::Zone || explanation.zones.empty());
        if (shot.hasSwitches || (isOn && needsEntry && isListed(overlay)))
            entries.push_back({shown(overlay.label), overlay.swatch, shot.theme.style(overlay.role),
                               offered, isOn});
    }
    if (!shot.ghosts.empty()) {
        entries.push_back({shown(playhead.spec().label), Swatch::Disc,
                           shot.theme.style(shot.explainer()->body(1).shapes.front().role)});
    }
    for (std::size_t i = 0; i < shot.ghosts.size(); ++i) {
        entries.push_back({shown(shot.ghosts[i].label.in(shot.units())), Swatch::Disc,
                           shot.theme.ghostStyle(i + 1)});
    }
    return entries;
}

std::vector<LegendEntry> keyOf(const Explanation& explanation) {
    std::vector<LegendEntry> key;
    key.reserve(explanation.zones.size());
    for (const auto& [category, label] : explanation.zones)
        key.push_back(
            {shown(label), Swatch::Area, {withOpacity(Theme::categoryColour(category), 0.6)}});
    return key;
}

Picture pathsOf(const Shot& shot) {
    return shot.isPlayView() ? Picture()
                             : drawTrails(*shot.moment, shot.instant.blend, shot.view.overlays);
}

/// In a thumbnail a legend would hide what it explains.
double mostLegendHeight(const View& view) {
    return view.area.height() / 5;
}

void paintHeadline(QPainter& painter, const QRectF& area, const Explanation& explanation,
                   const Theme& theme) {
    const auto side =
        explanation.inset && explanation.inset->onLeft ? Qt::AlignRight : Qt::AlignLeft;
    painter.setFont(Theme::headlineFont());
    painter.setPen(theme.ink());
    painter.drawText(area.marginsRemoved(QMarginsF() + 1.5 * Theme::kMargin),
                     side | Qt::TextDontClip, shown(explanation.headline));
}

void paintScene(QPainter& painter, const Shot& shot, const View& view,
                const Explanation& explanation) {
    const Picture paths = pathsOf(shot);
    const std::vector<LegendEntry> entries =
        shot.hasLegend() ? legendOf(shot, view, explanation, paths) : std::vector<LegendEntry>();
    const double below =
        entries.empty() ? 0 : legendHeight(entries, view.area.width()) - Theme::kMargin / 2;
    const QRectF chartArea =
        explanation.chart ? barChartArea(*explanation.chart, view.area) : QRectF();
    paintSky(painter, view.area, shot);
    PicturePainter pictures(painter, view, shot.theme);
    pictures.paint(explanation.backdrop);
    if (explanation.hasGrid)
        paintGrid(painter, view,
                  view.area.bottom() - below - (below > 0 ? 1.5 * Theme::kMargin : 0), chartArea,
                  shot.theme, shot.units());
    for (std::size_t i = 0; i < shot.ghosts.size(); ++i) {
        const auto& [moment, label] = shot.ghosts[i];
        Picture ghost = drawGhost(*moment, shot.instant.blend);
        if (moment->playhead.isUnderWay())
            ghost.add(
                Role::Trail,
                shape::Label{moment->playhead.explainer()->framing(shot.instant.blend).subject,
                             label.in(shot.units())});
        pictures.paint(ghost, 1, shot.theme.laneColour(i + 1));
    }
    pictures.paint(shot.strobe, 0.55);

    pictures.paint(paths);
    pictures.paint(explanation.foreground);

    if (showsInset(shot, explanation))
        pictures.keepClear(insetArea(view.area, explanation.inset->onLeft));
    if (explanation.chart) pictures.keepClear(chartArea);
    const AnnotationLayout annotations = annotationsOf(shot, view, explanation);
    for (const QRectF& cover : annotations.covers()) pictures.keepClear(cover);
    pictures.finish();
    if (explanation.chart) paintBarChart(painter, *explanation.chart, view.area, shot.theme);
    paintHeadline(painter, view.area, explanation, shot.theme);
    paintScoreboard(painter, explanation.scoreboard, view.area, shot.theme);
    annotations.paint(painter, shot.theme);
    if (!shot.hasLegend()) return;

    paintLegend(painter, entries, view.area, shot.theme, mostLegendHeight(view));

    // The key of the zones stands above the legend, so that the switches stay where they are.
    paintLegend(painter, keyOf(explanation), view.area.adjusted(0, 0, 0, -below), shot.theme,
                mostLegendHeight(view));
}

void paintInset(QPainter& painter, const Inset& inset, const View& view, const Theme& theme,
                bool overScene) {
    const QRectF& area = view.area;
    if (overScene || theme.look() != Look::Transparent) painter.fillRect(area, theme.skyBottom());
    PicturePainter pictures(painter, view, theme);
    pictures.paint(inset.picture);
    pictures.finish();
    if (inset.stale) painter.fillRect(area, withOpacity(theme.skyBottom(), 0.55));

    const QRectF bar(area.topLeft(), QSizeF(area.width(), kInsetTitleHeight));
    const QRectF words = bar.adjusted(8, 0, -8, 0);
    painter.fillRect(bar, theme.paper());
    painter.setFont(Theme::captionFont());
    painter.setPen(inset.stale ? theme.faintInk() : theme.ink());
    const QFontMetricsF metrics(painter.font());
    const QString title = metrics.elidedText(shown(inset.title), Qt::ElideRight, words.width());
    const QString zoom = QString::number(view.scale, 'f', view.scale < 10 ? 1 : 0) + "×";
    painter.drawText(words, Qt::AlignVCenter | Qt::TextDontClip, title);
    painter.setPen(theme.faintInk());
    if (metrics.horizontalAdvance(title + "  " + zoom) <= words.width())
        painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip, zoom);
    paintArea(painter, area.marginsRemoved(QMarginsF() + 0.5), {.stroke = theme.rule()});
}

}  // namespace

Explanation Shot::explain(const View& through) const {
    OverlaySet drawn;
    for (const Overlay* overlay : moment->playhead.spec().overlays)
        drawn.set(*overlay, view.overlays.has(*overlay));
    const DrawRequest request{instant, through.visible(),      1 / through.scale,
                              drawn,   view.overlaysAreTimely, isPressed};
    return inUnits(explainer()->explain(request), units());
}

View viewAboveLegend(const Shot& shot, const Rect& bounds, const QRectF& area) {
    const double room = shot.hasLegend() && !shot.view.overlays.empty()
                            ? std::min(kLegendRoom, area.height() / 10)
                            : 0;
    const View above = View::fitting(bounds, area.adjusted(0, 0, 0, -room));
    return {area, above.toWorld(area.center()), above.scale};
}

View followingView(const Shot& shot, const QRectF& area) {
    const Framing framing = shot.explainer()->framing(shot.instant.blend);
    View view = viewAboveLegend(shot, framing.bounds, area);
    if (framing.isRoomAbove) view.centre.y -= 0.8 * (view.visible().y.to - framing.bounds.y.to);
    return view;
}

View cameraView(const Shot& shot, const QRectF& area) {
    const auto& [fixed, zoom, offset] = shot.view.camera;
    if (fixed) return {area, fixed->centre, area.width() / fixed->width};
    View view = followingView(shot, area);
    if (zoom > 1)
        view.centre =
            lerp(shot.explainer()->framing(shot.instant.blend).subject, view.centre, 1 / zoom);
    view.scale *= zoom;
    view.centre += offset / view.scale;
    return view;
}

std::vector<std::pair<const Overlay*, QRectF>> legendSwitches(const Shot& shot, const View& view,
                                                              const Explanation& explanation) {
    std::vector<std::pair<const Overlay*, QRectF>> switches;
    if (!shot.hasLegend()) return switches;
    const std::vector<LegendEntry> entries = legendOf(shot, view, explanation, {});
    const std::vector<QRectF> boxes = legendBoxes(entries, view.area, mostLegendHeight(view));
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (entries[i].overlay != nullptr) switches.emplace_back(entries[i].overlay, boxes[i]);
    }
    return switches;
}

std::vector<LegendEntry> legendAndKey(const Shot& shot, const View& view) {
    const Explanation explanation = shot.explain(view);
    std::vector<LegendEntry> entries = legendOf(shot, view, explanation, pathsOf(shot));
    std::ranges::copy(keyOf(explanation), std::back_inserter(entries));
    return entries;
}

AnnotationLayout annotationsOf(const Shot& shot, const View& view, const Explanation& explanation) {
    if (shot.moment->playhead.scene().annotations().empty()) return {};
    const QRectF& area = view.area;
    std::vector<QRectF> covers;
    if (showsInset(shot, explanation)) covers.push_back(insetArea(area, explanation.inset->onLeft));
    if (explanation.chart) covers.push_back(barChartArea(*explanation.chart, area));
    if (!explanation.headline.empty() || !explanation.scoreboard.empty())
        covers.emplace_back(area.topLeft(), QSizeF(area.width(), kHeadlineRoom));
    if (shot.hasLegend()) {
        const double height = legendHeight(legendOf(shot, view, explanation, {}), area.width()) +
                              (explanation.zones.empty() ? 0 : kLegendRoom);
        covers.push_back(area.adjusted(0, area.height() - height - Theme::kMargin, 0, 0));
    }
    return AnnotationLayout::of(shot, view, explanation, std::move(covers));
}

Figure sceneFigure(const Shot& shot, const View& view, Explanation explanation) {
    const auto shared = std::make_shared<const Explanation>(std::move(explanation));
    Figure figure{view.area.size()};
    figure.layers.push_back(
        {view.area, [=](QPainter& painter) { paintScene(painter, shot, view, *shared); }});
    const QRectF area = shared->inset ? insetArea(view.area, shared->inset->onLeft) : QRectF();
    if (showsInset(shot, *shared) && !area.isEmpty()) {
        figure.layers.push_back({area, [=](QPainter& painter) {
                                     paintInset(painter, *shared->inset,
                                                insetView(*shared->inset, area), shot.theme, true);
                                 }});
    }
    return figure;
}

Figure sceneFigure(const Shot& shot, const View& view) {
    return sceneFigure(shot, view, shot.explain(view));
}

View insetView(const Inset& inset, const QRectF& area) {
    const View below = View::fitting(
        inset.bounds, area.adjusted(0, std::min(kInsetTitleHeight, area.height() / 2), 0, 0));
    return {area, below.toWorld(area.center()), below.scale};
}

Figure insetFigure(const Inset& inset, const View& view, const Theme& theme) {
    return {
        view.area.size(),
        {{view.area, [=](QPainter& painter) { paintInset(painter, inset, view, theme, false); }}}};
}

}  // namespace hillhop
