#pragma once

#include "core/model/explanation.hpp"
#include "widgets/render/theme.hpp"
#include "widgets/render/view.hpp"
class QPainter;

namespace hillhop {

/// The handle that a press at `pointer` takes: the nearest ring, or else a body that it is on.
std::optional<Handle> handleAt(const std::vector<Handle>& handles, const View& view,
                               QPointF pointer);

/// How strongly a handle shows when the pointer is this many pixels away.
double opacityAt(double away);

/// Handles are not part of the picture, so each shows only near the pointer or when it is `chosen`.
void paintHandles(QPainter& painter, const std::vector<Handle>& handles, const View& view,
                  const Theme& theme, std::optional<QPointF> pointer,
                  const std::optional<Handle>& chosen);

}  // namespace hillhop
