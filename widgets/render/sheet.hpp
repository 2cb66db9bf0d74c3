#pragma once

#include <QString>
#include <vector>

#include "widgets/render/shot.hpp"

namespace hillhop {

struct SheetPanel {
    Shot shot;
    QString title;
};

/// What each panel of a sheet looks at.
enum class SheetSubject {
    Camera,     ///< what the shot's own camera does
    Action,     ///< one close view of the bodies in all of the panels
    Magnifier,  ///< the shot's inset
};

/// The panels in rows, all at one scale, over one legend. Throws an InputError if `area` is too
/// small for them.
Figure sheetFigure(std::vector<SheetPanel> panels, SheetSubject subject, const QRectF& area);

}  // namespace hillhop
