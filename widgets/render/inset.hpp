#pragma once

#include "core/sim/model/explanation.hpp"
#include "widgets/render/figure.hpp"
#include "widgets/render/theme.hpp"
#include "widgets/render/view.hpp"

namespace hillhop {

// The magnifier or the side view: a small picture under a title bar.

inline constexpr double kInsetTitleHeight = 24;

/// The inset's rectangle over a scene that fills `area`. Empty if there is no room.
QRectF insetArea(const Inset& inset, const QRectF& area);

/// The closest view that shows all of an inset under its title.
View insetView(const Inset& inset, const QRectF& area);

/// A transparent theme paints no background, unless `overScene` is set.
void paintInset(QPainter& painter, const Inset& inset, const View& view, const Theme& theme,
                bool overScene);
/// The inset alone.
Figure insetFigure(const Inset& inset, const View& view, const Theme& theme);

}  // namespace hillhop
