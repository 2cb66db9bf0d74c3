#pragma once

#include "widgets/render/shot.hpp"

namespace hillhop {

// Zooming and panning of a shot's camera.

/// The camera's view, with a scale that round-trips exactly through the saved viewport width.
View storableView(const Shot& shot, const QRectF& area);

/// The camera zoomed by `factor` about `pointer`.
Camera zoomedCamera(Shot shot, const QRectF& area, double factor, QPointF pointer);

/// A following camera, with the zoom and offset that keep the present view.
Camera followingFromHere(Shot shot, const QRectF& area);

}  // namespace hillhop
