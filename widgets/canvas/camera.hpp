#pragma once

#include "widgets/render/shot.hpp"

namespace hillhop {

// What the user's zooming and panning make of a shot's camera.

/// The camera's view, with a scale that a picture's stored width gives back to the last bit.
View storableView(const Shot& shot, const QRectF& area);

/// Zoomed by `factor`, so that what is under `pointer` stays there.
Camera zoomedCamera(Shot shot, const QRectF& area, double factor, QPointF pointer);

/// Following again, without a jump from the present view.
Camera followingFromHere(Shot shot, const QRectF& area);

}  // namespace hillhop
