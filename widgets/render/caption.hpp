#pragma once

#include <QString>

#include "widgets/render/figure.hpp"
#include "widgets/render/theme.hpp"

namespace hillhop {

/// The height of the band that these words need at this width. It is 0 for no words.
double captionHeight(const QString& words, double width);

/// The words as plain text, wrapped to `band`.
Layer captionLayer(const QString& words, const QRectF& band, const Theme& theme);

}  // namespace hillhop
