#include "widgets/export/formats.hpp"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

#include "core/io/picture_note.hpp"
#include "core/io/text_file.hpp"
#include "core/text/errors.hpp"

namespace hillhop {
namespace {

constexpr int kPixelsPerInch = 96;

/// The elements that draw one layer, without the document around them.
QString svgElements(const Layer& layer, QSizeF size) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setViewBox(QRectF({}, size));
    generator.setResolution(kPixelsPerInch);
    {
        QPainter painter(&generator);
        layer.paint(painter);
    }
    const QString document = QString::fromUtf8(buffer.data());
    const qsizetype start = document.indexOf("<defs>");
    // Qt writes a group for every change of pen, most of them empty.
    static const QRegularExpression emptyGroup("<g [^>]*>\\s*</g>\\s*");
    static const QRegularExpression family("font-family=\"([^\"]*)\"");
    return document.mid(start, document.lastIndexOf("</svg>") - start)
        .remove(emptyGroup)
        .replace(family, R"(font-family="\1, sans-serif")");
}

}  // namespace

std::string encodePng(const QImage& image, std::string_view note) {
    QBuffer buffer;
    if (!image.save(&buffer, "png"))
        throw Error(Text::tr("the picture could not be encoded as %1").arg("PNG"));
    return note.empty() ? buffer.data().toStdString()
                        : reopenable(withPngNote(buffer.data().toStdString(), note));
}

std::string encodeSvg(const Figure& figure, QSize pixels, std::string_view note) {
    std::string svg =
        QString(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2" viewBox="0 0 %3 %4">)"
            "\n")
            .arg(pixels.width())
            .arg(pixels.height())
            .arg(figure.size.width())
            .arg(figure.size.height())
            .toStdString();
    svg += svgNote(note);
    int count = 0;
    for (const Layer& layer : figure.layers) {
        const QRectF& area = layer.area;
        const QString id = QString("layer%1").arg(++count);
        svg +=
            QString(R"(<clipPath id="%1"><rect x="%2" y="%3" width="%4" height="%5"/></clipPath>)"
                    "\n<g clip-path=\"url(#%1)\">\n")
                .arg(id)
                .arg(area.x())
                .arg(area.y())
                .arg(area.width())
                .arg(area.height())
                .toStdString();
        svg += svgElements(layer, figure.size)
                   .replace("\"gradient", "\"" + id + "-")
                   .replace("(#gradient", "(#" + id + "-")
                   .toStdString();
        svg += "</g>\n";
    }
    return reopenable(svg + "</svg>\n");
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
