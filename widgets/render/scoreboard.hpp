#pragma once

#include "core/sim/model/explanation.hpp"
#include "widgets/render/theme.hpp"

class QPainter;
class QRectF;

namespace hillhop {

/// Large values under small labels, side by side at the top left of `area`.
void paintScoreboard(QPainter& painter, const std::vector<Reading>& readings, const QRectF& area,
                     const Theme& theme);

}  // namespace hillhop
