#include "widgets/render/figure.hpp"

#include <QPainter>

#include "core/text/errors.hpp"
#include "widgets/render/raster.hpp"

namespace hillhop {

void Figure::paint(QPainter& painter) const {
    for (const Layer& layer : layers) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(layer.area, Qt::IntersectClip);
        layer.paint(painter);
        painter.restore();
    }
}

QImage Figure::toImage(QSize pixels) const {
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw Error(Text::tr("there is not enough memory for a picture this large"));
    image.fill(Qt::transparent);
    rasterise(image, [&](QPainter& painter) {
        painter.scale(pixels.width() / size.width(), pixels.height() / size.height());
        paint(painter);
    });
    return image;
}

}  // namespace hillhop
