#pragma once

#include <string>
#include <string_view>

#include "widgets/render/figure.hpp"

// The bytes of a file for a figure. A `note` is the staging that a picture carries.
namespace hillhop {

std::string encodePng(const QImage& image, std::string_view note = {});
std::string encodeSvg(const Figure& figure, QSize pixels, std::string_view note);
std::string encodePdf(const Figure& figure, QSize pixels);

}  // namespace hillhop
