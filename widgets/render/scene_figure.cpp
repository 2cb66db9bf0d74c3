#include "widgets/render/scene_figure.hpp"

#include <QPainter>

#include "core/sim/timeline/moment.hpp"
#include "widgets/render/charts/axis.hpp"
#include "widgets/render/charts/bar_chart.hpp"
#include "widgets/render/finish_list.hpp"
#include "widgets/render/inset.hpp"
#include "widgets/render/legend.hpp"
#include "widgets/render/picture_painter.hpp"
#include "widgets/render/scoreboard.hpp"
#include "widgets/render/strokes.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {
namespace {

constexpr double kTintKeyRoom = 36;
constexpr double kHeadlineRoom = 56;

void paintSky(QPainter& painter, const QRectF& area, const Shot& shot) {
    if (shot.theme.look() == Look::Transparent) return;
    QLinearGradient sky(area.topLeft(), area.bottomLeft());
    sky.setStops(shot.theme.sky(shot.isPlayView()));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(area, sky);
    painter.setRenderHint(QPainter::Antialiasing);
}

/// Empty if there is no bar chart.
QRectF shownChartArea(const View& view, const Explanation& explanation) {
    return explanation.chart ? barChartArea(*explanation.chart, view.area) : QRectF();
}

/// Whether some shape of this role leaves a mark inside `visible`.
bool isSeen(const Picture& picture, Role role, const Rect& visible) {
    return std::ranges::any_of(picture.shapes, [&](const Shape& shape) {
        return shape.role == role && shape.touches(visible);
    });
}

std::vector<LegendEntry> legendOf(const Shot& shot, const View& view,
                                  const Explanation& explanation, const Picture& trails) {
    const auto isListed = [&](const Overlay& overlay) {
        if (!shot.isStill) return true;
        const Role role = overlay.role;
        if (&overlay == &kTrail || &overlay == &kPathAhead)
            return isSeen(trails, role, view.visible());
        if (isSeen(explanation.backdrop, role, view.visible()) ||
            isSeen(explanation.foreground, role, view.visible()))
            return true;
        const QRectF area = shownInsetArea(shot, view, explanation);
        return !area.isEmpty() && isSeen(explanation.inset->picture, role,
                                         insetView(*explanation.inset, area).visible());
    };
    const Playhead& playhead = shot.moment->playhead;
    std::vector<LegendEntry> entries;
    for (const Overlay* offered : playhead.spec().offeredOverlays()) {
        const Overlay& overlay = *offered;
        const bool isOn = shot.view.overlays.has(overlay);
        // Zones have a colour key of their own, so their overlay needs no legend entry.
        const bool needsEntry = overlay.swatch != Swatch::Panel &&
                                (overlay.role != Role::Tint || explanation.tints.empty());
        if (shot.hasSwitches || (isOn && needsEntry && isListed(overlay)))
            entries.push_back({shown(overlay.label), overlay.swatch, shot.theme.style(overlay.role),
                               shot.hasSwitches ? offered : nullptr, isOn});
    }
    if (!shot.ghosts.empty()) {
        entries.push_back({shown(shot.label()), Swatch::Disc,
                           shot.theme.style(shot.explainer()->body(1).shapes.front().role)});
    }
    for (std::size_t i = 0; i < shot.ghosts.size(); ++i) {
        entries.push_back({shown(shot.ghosts[i].label.in(shot.units())), Swatch::Disc,
                           shot.theme.ghostStyle(i + 1)});
    }
    return entries;
}

std::vector<LegendEntry> keyOf(const Explanation& explanation, const Theme& theme) {
    std::vector<LegendEntry> key;
    key.reserve(explanation.tints.size());
    for (const auto& [category, label] : explanation.tints)
        key.push_back({shown(label),
                       Swatch::Area,
                       {withOpacity(theme.greyInPrint(Theme::categoryColour(category)), 0.6)}});
    return key;
}

Picture trailsOf(const Shot& shot) {
    return shot.isPlayView() ? Picture()
                             : drawTrails(*shot.moment, shot.instant.blend, shot.view.overlays);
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
    const Picture trails = trailsOf(shot);
    const std::vector<LegendEntry> entries =
        shot.hasLegend() ? legendOf(shot, view, explanation, trails) : std::vector<LegendEntry>();
    const double below =
        entries.empty() ? 0 : legendHeight(entries, view.area.width()) - Theme::kMargin / 2;
    const QRectF chartArea = shownChartArea(view, explanation);
    paintSky(painter, view.area, shot);
    PicturePainter pictures(painter, view, shot.theme);
    pictures.paint(explanation.backdrop);
    if (explanation.hasGrid)
        paintGrid(painter, view,
                  view.area.bottom() - below - (below > 0 ? 1.5 * Theme::kMargin : 0), chartArea,
                  shot.theme, shot.units());
    for (std::size_t i = 0; i < shot.ghosts.size(); ++i) {
        const auto& [moment, label] = shot.ghosts[i];
        Picture ghost = drawGhostGround(*moment, *shot.moment, view.visible(), 1 / view.scale);
        ghost.append(drawGhost(*moment, shot.instant.blend));
        if (moment->playhead.isUnderWay())
            ghost.add(
                Role::Trail,
                shape::Label{moment->playhead.explainer()->framing(shot.instant.blend).subject,
                             label.in(shot.units())});
        pictures.paint(ghost, 1, shot.theme.ghostStyle(i + 1));
    }
    pictures.paint(shot.strobe, 0.55);

    pictures.paint(trails);
    pictures.paint(explanation.foreground);
    pictures.paint(shot.diagnosis);

    pictures.keepClear(shownInsetArea(shot, view, explanation));
    pictures.keepClear(chartArea);
    const FinishList finishers(shot);
    const bool hasHeading = !explanation.headline.empty() || !explanation.scoreboard.empty();
    const QPointF listCorner(
        view.area.left() + Theme::kMargin,
        std::max(chartArea.bottom(), view.area.top() + (hasHeading ? kHeadlineRoom : 0)) +
            Theme::kMargin);
    pictures.keepClear(finishers.areaAt(listCorner));
    const AnnotationLayout annotations = annotationsOf(shot, view, explanation);
    for (const QRectF& cover : annotations.covers()) pictures.keepClear(cover);
    pictures.finish();
    if (explanation.chart) paintBarChart(painter, *explanation.chart, view.area, shot.theme);
    paintHeadline(painter, view.area, explanation, shot.theme);
    paintScoreboard(painter, explanation.scoreboard, view.area, shot.theme);
    finishers.paint(painter, listCorner, shot.theme);
    annotations.paint(painter, shot.theme);
    if (!shot.hasLegend()) return;

    paintLegend(painter, entries, view.area, shot.theme, mostLegendHeight(view.area));

    // The key of the zones stands above the legend, so that the switches stay where they are.
    paintLegend(painter, keyOf(explanation, shot.theme), view.area.adjusted(0, 0, 0, -below),
                shot.theme, mostLegendHeight(view.area));
}

}  // namespace

QRectF shownInsetArea(const Shot& shot, const View& view, const Explanation& explanation) {
    const std::optional<Inset>& inset = explanation.inset;
    return shot.view.withInset && inset && !inset->isBare ? insetArea(*inset, view.area) : QRectF();
}

std::vector<std::pair<const Overlay*, QRectF>> legendSwitches(const Shot& shot, const View& view,
                                                              const Explanation& explanation) {
    std::vector<std::pair<const Overlay*, QRectF>> switches;
    if (!shot.hasLegend()) return switches;
    const std::vector<LegendEntry> entries = legendOf(shot, view, explanation, {});
    const std::vector<QRectF> boxes = legendBoxes(entries, view.area, mostLegendHeight(view.area));
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (entries[i].overlay != nullptr) switches.emplace_back(entries[i].overlay, boxes[i]);
    }
    return switches;
}

std::vector<LegendEntry> legendAndKey(const Shot& shot, const View& view) {
    const Explanation explanation = shot.explain(view);
    std::vector<LegendEntry> entries = legendOf(shot, view, explanation, trailsOf(shot));
    std::ranges::copy(keyOf(explanation, shot.theme), std::back_inserter(entries));
    return entries;
}

AnnotationLayout annotationsOf(const Shot& shot, const View& view, const Explanation& explanation) {
    if (shot.moment->playhead.scene().annotations().empty()) return {};
    const QRectF& area = view.area;
    std::vector covers{shownInsetArea(shot, view, explanation), shownChartArea(view, explanation)};
    std::erase(covers, QRectF());
    if (!explanation.headline.empty() || !explanation.scoreboard.empty())
        covers.emplace_back(area.topLeft(), QSizeF(area.width(), kHeadlineRoom));
    if (shot.hasLegend()) {
        const double height = legendHeight(legendOf(shot, view, explanation, {}), area.width()) +
                              (explanation.tints.empty() ? 0 : kTintKeyRoom);
        covers.push_back(area.adjusted(0, area.height() - height - Theme::kMargin, 0, 0));
    }
    return AnnotationLayout::of(shot, view, explanation, std::move(covers));
}

Figure sceneFigure(const Shot& shot, const View& view, Explanation explanation) {
    const auto shared = std::make_shared<const Explanation>(std::move(explanation));
    Figure figure{view.area.size()};
    figure.layers.push_back(
        {view.area, [=](QPainter& painter) { paintScene(painter, shot, view, *shared); }});
    if (const QRectF area = shownInsetArea(shot, view, *shared); !area.isEmpty()) {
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

}  // namespace hillhop
