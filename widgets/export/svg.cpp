
#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include "core/adapters/pictures/picture_files.hpp"
#include "core/io/text_file.hpp"
#include "widgets/export/formats.hpp"
#include "widgets/render/words.hpp"

namespace hillhop {

// QSvgGenerator drops clipping, so each layer is drawn as a document of its own, and copied into a
// clipped group.
namespace {

QByteArray documentOf(const Layer& layer, QSizeF size) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setViewBox(QRectF({}, size));
    generator.setResolution(kPixelsPerInch);
    QPainter painter(&generator);
    layer.paint(painter);
    painter.end();
    return buffer.data();
}

/// Gives ids a prefix, so that layers do not share them, and gives fonts a fallback.
void writeAttributes(QXmlStreamWriter& out, const QXmlStreamAttributes& attributes,
                     const QString& prefix) {
    const QString link = "url(#";
    for (const QXmlStreamAttribute& attribute : attributes) {
        QString value = attribute.value().toString();
        if (attribute.name() == u"id") value.prepend(prefix);
        if (value.startsWith(link)) value.insert(link.size(), prefix);
        if (attribute.name() == u"font-family") value += ", sans-serif";
        out.writeAttribute(attribute.qualifiedName().toString(), value);
    }
}

/// Copies the element that `in` has just opened.
void copyElement(QXmlStreamReader& in, QXmlStreamWriter& out, const QString& prefix) {
    const QString name = in.qualifiedName().toString();
    const QXmlStreamAttributes attributes = in.attributes();
    const bool isText = name == "text";
    const QString text = isText ? in.readElementText() : QString();
    bool hasChild = !isText && in.readNextStartElement();
    // Qt writes a group for every change of pen, most of them empty.
    if (name == "g" && !hasChild) return;

    out.writeStartElement(name);
    writeAttributes(out, attributes, prefix);
    if (isText) out.writeCharacters(text);
    for (; hasChild; hasChild = in.readNextStartElement()) copyElement(in, out, prefix);
    out.writeEndElement();
}

void writeLayer(QXmlStreamWriter& out, const Layer& layer, QSizeF size, const QString& id) {
    out.writeStartElement("clipPath");
    out.writeAttribute("id", id);
    out.writeEmptyElement("rect");
    out.writeAttribute("x", QString::number(layer.area.x()));
    out.writeAttribute("y", QString::number(layer.area.y()));
    out.writeAttribute("width", QString::number(layer.area.width()));
    out.writeAttribute("height", QString::number(layer.area.height()));
    out.writeEndElement();

    out.writeStartElement("g");
    out.writeAttribute("clip-path", "url(#" + id + ")");
    QXmlStreamReader in(documentOf(layer, size));
    in.readNextStartElement();
    while (in.readNextStartElement()) {
        const bool isAboutQt = in.name() == u"title" || in.name() == u"desc";
        isAboutQt ? in.skipCurrentElement() : copyElement(in, out, id + "-");
    }
    out.writeEndElement();
}

}  // namespace

std::string encodeSvg(const Figure& figure, QSize pixels, std::string_view note) {
    QByteArray bytes;
    QXmlStreamWriter out(&bytes);
    out.setAutoFormatting(true);
    out.setAutoFormattingIndent(0);
    out.writeStartDocument();
    out.writeStartElement("svg");
    out.writeDefaultNamespace("http://www.w3.org/2000/svg");
    out.writeNamespace("http://www.w3.org/1999/xlink", "xlink");
    out.writeAttribute("width", QString::number(pixels.width()));
    out.writeAttribute("height", QString::number(pixels.height()));
    out.writeAttribute("viewBox",
                       QString("0 0 %1 %2").arg(figure.size.width()).arg(figure.size.height()));

    out.writeStartElement("metadata");
    out.writeStartElement(kSvgNoteElement);
    out.writeAttribute("xmlns:hillhop", "urn:hillhop");
    out.writeCharacters(toQString(note));
    out.writeEndElement();
    out.writeEndElement();

    int count = 0;
    for (const Layer& layer : figure.layers)
        writeLayer(out, layer, figure.size, QString("layer%1").arg(++count));
    out.writeEndDocument();
    return reopenable(bytes.toStdString());
}

}  // namespace hillhop
