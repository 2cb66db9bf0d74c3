#pragma once

#include <QImage>
#include <QRectF>
#include <functional>
#include <vector>

class QPainter;

namespace hillhop {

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
