#pragma once

#include <optional>
#include <string>
#include <string_view>

// A text that travels inside a picture: in a PNG's iTXt chunk, or in an SVG's metadata.
namespace hillhop {

std::string withPngNote(std::string png, std::string_view note);
/// The element that holds the note.
std::string svgNote(std::string_view note);

/// Nothing if `bytes` is no picture. Throws an InputError for a picture that has no note.
std::optional<std::string> noteIn(std::string_view bytes);

}  // namespace hillhop
