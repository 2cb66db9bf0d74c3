#pragma once

#include <functional>

class QImage;
class QPainter;
class QPaintDevice;

namespace hillhop {

/// Paints on `image` from a thread of Qt's pool, and waits for that. From any other thread Qt 6.4
/// hands each fill to the pool in small pieces, and the waits cost more than the filling.
void rasterise(QImage& image, const std::function<void(QPainter&)>& paint);

/// Gives `image` a widget's size in device pixels. Returns whether it had another.
bool fitTo(const QPaintDevice& widget, QImage& image);

}  // namespace hillhop
