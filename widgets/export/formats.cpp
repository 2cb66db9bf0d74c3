#include "widgets/export/formats.hpp"

#include <QBuffer>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>

#include "core/adapters/pictures/picture_files.hpp"
#include "core/base/errors.hpp"
#include "core/io/text_file.hpp"

namespace hillhop {

std::string encodePng(const QImage& image, std::string note) {
    const QImage rgba =
        image.convertToFormat(QImage::Format_ARGB32).convertToFormat(QImage::Format_RGBA8888);
    if (rgba.isNull()) throw Error(Text::tr("there is not enough memory for a picture this large"));
    return reopenable(
        pngWithNote({.rgba = {rgba.constBits(), static_cast<std::size_t>(rgba.sizeInBytes())},
                     .width = static_cast<std::uint32_t>(rgba.width()),
                     .height = static_cast<std::uint32_t>(rgba.height()),
                     .perMetre = static_cast<std::uint32_t>(rgba.dotsPerMeterX())},
                    std::move(note)));
}

std::string encodePdf(const Figure& figure, QSize pixels) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Hillhop");
    writer.setResolution(kPixelsPerInch);
    writer.setPageSize(
        QPageSize(QSizeF(pixels) / kPixelsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    {
        QPainter painter(&writer);
        painter.scale(writer.width() / figure.size.width(), writer.height() / figure.size.height());
        figure.paint(painter);
    }
    return buffer.data().toStdString();
}

}  // namespace hillhop
