#pragma once

#include <string>
#include <string_view>

#include "widgets/render/figure.hpp"

// The bytes of a file for a figure. A `note` is the scene and the view that a picture carries.
namespace hillhop {

inline constexpr int kPixelsPerInch = 96;

std::string encodePng(const QImage& image, std::string note);
std::string encodeSvg(const Figure& figure, QSize pixels, std::string_view note);
std::string encodePdf(const Figure& figure, QSize pixels);

}  // namespace hillhop
