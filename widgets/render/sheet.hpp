#pragma once

#include <QString>
#include <vector>

#include "widgets/render/figure.hpp"
#include "widgets/render/shot.hpp"

namespace hillhop {

struct SheetPanel {
    Shot shot;
    QString title;
};

/// What each panel of a sheet looks at.
enum class SheetSubject {
    Camera,     ///< the view of the shot's own camera
    Action,     ///< one close view of the bodies in all of the panels
    Magnifier,  ///< the shot's inset
};

/// A view of each of `bounds`, in rows, and all at one scale. Throws an InputError if `area` is too
/// small for them.
std::vector<View> panelViews(const std::vector<Rect>& bounds, SheetSubject subject,
                             const QRectF& area);

/// The panels, laid out by `panelViews`, above one shared legend.
Figure sheetFigure(std::vector<SheetPanel> panels, SheetSubject subject, const QRectF& area);

}  // namespace hillhop
