#pragma once

#include "core/params/units.hpp"
#include "widgets/render/theme.hpp"
#include "widgets/render/view.hpp"

class QPainter;

namespace hillhop {

/// Lines at round values of x and y, labelled along the left and `bottom`. A label is left out if
/// it would be cut off, or lie under `covered`.
void paintGrid(QPainter& painter, const View& view, double bottom, const QRectF& covered,
               const Theme& theme, const Units& units);

}  // namespace hillhop
