#include "widgets/render/inset.hpp"

#include <QFontMetricsF>
#include <QPainter>

#include "widgets/render/legend.hpp"
#include "widgets/render/picture_painter.hpp"
#include "widgets/render/strokes.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

QRectF insetArea(const Inset& inset, const QRectF& area) {
    const double height = std::floor(std::min({0.31 * area.width(), 0.42 * area.height(), 340.0}));
    const double width = std::floor(1.35 * height);
    if (height < 90) return {};
    const double left =
        inset.onLeft ? area.left() + Theme::kMargin : area.right() - width - Theme::kMargin;
    const double legendRoom = std::min(mostLegendHeight(area) + 2 * Theme::kMargin, 80.0);
    const double top =
        inset.isLow ? std::floor(area.bottom() - legendRoom - height) : area.top() + Theme::kMargin;
    return {left, top, width, height};
}

View insetView(const Inset& inset, const QRectF& area) {
    return View::fitting(inset.bounds, area,
                         {0, std::min(kInsetTitleHeight, area.height() / 2), 0, 0});
}

void paintInset(QPainter& painter, const Inset& inset, const View& view, const Theme& theme,
                bool overScene) {
    const QRectF& area = view.area;
    if (overScene || theme.look() != Look::Transparent) painter.fillRect(area, theme.skyBottom());
    const QRectF bar(area.topLeft(), QSizeF(area.width(), kInsetTitleHeight));
    PicturePainter pictures(painter, view, theme);
    pictures.keepClear(bar);
    pictures.paint(inset.picture);
    pictures.finish();
    if (inset.isDimmed) painter.fillRect(area, withOpacity(theme.skyBottom(), 0.55));

    const QRectF words = bar.adjusted(8, 0, -8, 0);
    painter.fillRect(bar, theme.paper());
    painter.setFont(Theme::captionFont());
    painter.setPen(inset.isDimmed ? theme.faintInk() : theme.ink());
    const QFontMetricsF metrics(painter.font());
    const QString title = metrics.elidedText(shown(inset.title), Qt::ElideRight, words.width());
    const QString zoom = QString::number(view.scale, 'f', view.scale < 10 ? 1 : 0) + "×";
    painter.drawText(words, Qt::AlignVCenter | Qt::TextDontClip, title);
    painter.setPen(theme.faintInk());
    if (metrics.horizontalAdvance(title + "  " + zoom) <= words.width())
        painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip, zoom);
    paintArea(painter, area.marginsRemoved(QMarginsF() + 0.5), {.stroke = theme.rule()});
}

Figure insetFigure(const Inset& inset, const View& view, const Theme& theme) {
    const auto paint = [=](QPainter& painter) { paintInset(painter, inset, view, theme, false); };
    return {view.area.size(), {{view.area, paint}}};
}

}  // namespace hillhop
