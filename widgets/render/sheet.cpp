#include "widgets/render/sheet.hpp"

#include <QFontMetricsF>
#include <QPainter>
#include <algorithm>

#include "core/base/errors.hpp"
#include "widgets/render/inset.hpp"
#include "widgets/render/legend.hpp"
#include "widgets/render/scene_figure.hpp"
#include "widgets/render/strokes.hpp"

namespace hillhop {

namespace {

constexpr double kPanelGap = 8;
constexpr double kPanelTitleHeight = 24;
constexpr double kSmallestPanel = 40;

/// The bounds that a panel must show: of the inset if it has one, and otherwise of the scene.
struct PanelContent {
    Rect bounds;
    std::optional<Inset> inset{};
};

std::vector<PanelContent> contentsOf(const std::vector<SheetPanel>& panels, SheetSubject subject,
                                     const QRectF& area) {
    std::vector<PanelContent> contents;
    Rect shared;
    for (const auto& [shot, title] : panels) {
        const View view = cameraView(shot, area);
        PanelContent& content = contents.emplace_back(PanelContent{view.visible()});
        if (subject == SheetSubject::Camera) {
            if (shot.view.camera == Camera()) content.bounds = shot.explainer()->framing(1).bounds;
            continue;
        }
        Explanation explanation = shot.explain(view);
        if (subject == SheetSubject::Action) {
            const Rect bodies = explanation.foreground.bounds();
            content.bounds = bodies.grown(0.2 * std::min(bodies.x.size(), bodies.y.size()));
        } else {
            content.inset = std::move(explanation.inset).value_or(Inset());
            content.bounds = content.inset->bounds;
        }
        shared.cover(content.bounds);
    }
    if (subject != SheetSubject::Camera && shared.x.size() < 0)
        throw InputError(Text::tr("there is nothing to magnify in these panels"));
    // The phases of a frame are compared place by place, so they share one view.
    if (panels.front().shot.instant.phase && subject != SheetSubject::Camera) {
        for (PanelContent& content : contents) content.bounds = shared;
    }
    return contents;
}

/// Each panel's picture area, in the grid that draws a world extent of `size` largest. The top
/// `covered` pixels of each picture are hidden.
std::vector<QRectF> panelAreas(std::size_t count, Vec2 size, double covered, const QRectF& area) {
    const auto cellFor = [&](std::size_t columns) {
        const std::size_t rows = (count + columns - 1) / columns;
        return QSizeF((area.width() - kPanelGap) / static_cast<double>(columns),
                      (area.height() - kPanelGap) / static_cast<double>(rows));
    };
    const QSizeF frame(kPanelGap, kPanelGap + kPanelTitleHeight);
    const auto scaleFor = [&](std::size_t columns) {
        const QSizeF picture = cellFor(columns) - frame;
        return std::min(picture.width() / size.x, (picture.height() - covered) / size.y);
    };
    std::size_t best = 1;
    for (std::size_t columns = 2; columns <= count; ++columns) {
        if (scaleFor(columns) > scaleFor(best)) best = columns;
    }
    const QSizeF cell = cellFor(best);
    const QSizeF picture = cell - frame;
    if (std::min(picture.width(), picture.height() - covered) < kSmallestPanel) {
        throw InputError(
            Text::tr("%1 panels do not fit; take fewer, a larger picture or smaller text")
                .arg(static_cast<double>(count)));
    }
    std::vector<QRectF> areas;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t row = i / best;
        const QPointF corner(static_cast<double>(i % best) * cell.width(),
                             static_cast<double>(row) * cell.height());
        areas.emplace_back(area.topLeft() + corner + QPointF(frame.width(), frame.height()),
                           picture);
    }
    return areas;
}

std::vector<LegendEntry> sheetLegend(const std::vector<SheetPanel>& panels,
                                     const std::vector<View>& views) {
    std::vector<LegendEntry> entries;
    for (std::size_t i = 0; i < panels.size(); ++i) {
        for (const LegendEntry& entry : legendAndKey(panels[i].shot, views[i])) {
            if (std::ranges::count(entries, entry.label, &LegendEntry::label) == 0)
                entries.push_back(entry);
        }
    }
    return entries;
}

void paintPanelFrame(QPainter& painter, const QString& title, const QRectF& picture,
                     const Theme& theme) {
    painter.setFont(Theme::labelFont());
    painter.setPen(theme.ink());
    painter.drawText(
        QRectF(picture.left(), picture.top() - kPanelTitleHeight, picture.width(),
               kPanelTitleHeight),
        Qt::AlignVCenter | Qt::TextDontClip,
        QFontMetricsF(painter.font()).elidedText(title, Qt::ElideRight, picture.width()));
    paintArea(painter, picture, {.stroke = theme.rule()});
}

}  // namespace

std::vector<View> panelViews(const std::vector<Rect>& bounds, SheetSubject subject,
                             const QRectF& area) {
    const double covered = subject == SheetSubject::Magnifier ? kInsetTitleHeight : 0;
    Vec2 largest(1e-3);
    for (const Rect& each : bounds)
        largest = {std::max(largest.x, each.x.size()), std::max(largest.y, each.y.size())};
    const std::vector<QRectF> areas = panelAreas(bounds.size(), largest, covered, area);
    std::vector<View> views;
    for (std::size_t i = 0; i < areas.size(); ++i) {
        const Vec2 centre = bounds[i].x.size() < 0 ? Vec2() : bounds[i].centre();
        View& view = views.emplace_back(
            View::fitting(Rect::around({}, largest / 2.0), areas[i], {0, covered, 0, 0}));
        view.centre += centre;
    }
    return views;
}

Figure sheetFigure(std::vector<SheetPanel> panels, SheetSubject subject, const QRectF& area) {
    const Theme theme = panels.front().shot.theme;
    for (SheetPanel& panel : panels) {
        panel.shot.isStill = true;
        panel.shot.view.withInset = subject == SheetSubject::Magnifier;
    }
    const std::vector<PanelContent> contents = contentsOf(panels, subject, area);
    std::vector<Rect> bounds(contents.size());
    std::ranges::transform(contents, bounds.begin(), &PanelContent::bounds);
    const bool hasLegend = panels.front().shot.hasLegend() && subject != SheetSubject::Magnifier;
    const std::vector<LegendEntry> entries =
        hasLegend ? sheetLegend(panels, panelViews(bounds, subject, area))
                  : std::vector<LegendEntry>();
    const double below = entries.empty() ? 0 : legendHeight(entries, area.width()) - Theme::kMargin;
    const std::vector<View> views = panelViews(bounds, subject, area.adjusted(0, 0, 0, -below));

    Figure figure{area.size()};
    figure.layers.push_back({area, [=](QPainter& painter) {
                                 paintPaper(painter, area, theme);
                                 paintLegend(painter, entries,
                                             area.adjusted(0, 0, 0, Theme::kMargin / 2), theme,
                                             area.height());
                             }});
    for (std::size_t i = 0; i < panels.size(); ++i) {
        const View& view = views[i];
        panels[i].shot.view.withLegend = false;
        const std::optional<Inset>& inset = contents[i].inset;
        const Figure panel =
            inset ? insetFigure(*inset, view, theme) : sceneFigure(panels[i].shot, view);
        figure.layers.insert(figure.layers.end(), panel.layers.begin(), panel.layers.end());
        figure.layers.push_back({area, [=, title = panels[i].title](QPainter& painter) {
                                     paintPanelFrame(painter, title, view.area, theme);
                                 }});
    }
    return figure;
}

}  // namespace hillhop
