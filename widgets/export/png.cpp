#include "widgets/export/png.hpp"

#include <QBuffer>

#include "core/text/errors.hpp"

namespace hillhop {

QByteArray encodePng(const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "png"))
        throw Error(Text::tr("the picture could not be encoded as PNG"));
    return buffer.data();
}

}  // namespace hillhop
