#pragma once

#include <QImage>
#include <QRectF>
#include <functional>
#include <vector>

class QImage;
class QPainter;
class QPaintDevice;

namespace hillhop {

/// Paints on `image` from a thread of Qt's pool, and waits for that. From any other thread Qt 6.4
/// hands each fill to the pool in small pieces, and the waits cost more than the filling.
void rasterise(QImage& image, const std::function<void(QPainter&)>& paint);

/// Resizes `image` to the widget's size in device pixels. Returns whether it was reallocated.
bool fitTo(const QPaintDevice& widget, QImage& image);

/// A part of a figure that paints nothing outside its area.
struct Layer {
    QRectF area;
    std::function<void(QPainter&)> paint;
};

/// A picture, ready for the screen or for any kind of file. Clipping is kept out of the painting
/// itself because QSvgGenerator would drop it.
struct Figure {
    QSizeF size;
    std::vector<Layer> layers{};

    void paint(QPainter& painter) const;
    /// The figure, scaled to fill `pixels`. Throws an Error if there is no memory for it.
    [[nodiscard]] QImage toImage(QSize pixels) const;
};

}  // namespace hillhop
