#pragma once

#include <QByteArray>
#include <QImage>

namespace hillhop {

QByteArray encodePng(const QImage& image);

}  // namespace hillhop
