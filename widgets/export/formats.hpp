#pragma once

#include <string>
#include <string_view>

#include "widgets/render/figure.hpp"

// Figure encoders. `note` is the scene and view to embed, so that the picture can be reopened.
namespace hillhop {

inline constexpr int kPixelsPerInch = 96;

std::string encodePng(const QImage& image, std::string note);
std::string encodeSvg(const Figure& figure, QSize pixels, std::string_view note);
std::string encodePdf(const Figure& figure, QSize pixels);

}  // namespace hillhop
