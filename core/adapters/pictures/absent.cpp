#include "core/adapters/pictures/picture_files.hpp"
#include "core/base/errors.hpp"

namespace hillhop {

// Takes the place of the rest of this folder when HILLHOP_PICTURES is off.
namespace {

[[noreturn]] void refusePictures() {
    throw InputError(
        Text::tr("a picture's scene needs libpng and pugixml, and hillhop was built without them"));
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param): libpng wants a note that it may change.
std::string pngWithNote(const Pixels& /*pixels*/, std::string /*note*/) {
    refusePictures();
}

std::optional<std::string> noteInPng(std::string_view /*bytes*/) {
    refusePictures();
}

std::optional<std::string> noteInSvg(std::string_view /*text*/) {
    refusePictures();
}

}  // namespace hillhop
