#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hillhop {

// Reads and writes the text note embedded in a PNG or SVG file. libpng and pugixml are behind this
// header.

/// The keyword of the note's text chunk in a PNG.
inline constexpr auto kPngNoteKeyword = "hillhop";
/// The note's element in an SVG's metadata.
inline constexpr auto kSvgNoteElement = "hillhop:staging";

struct Pixels {
    std::span<const std::uint8_t> rgba;  ///< row by row from the top, and not premultiplied
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::uint32_t perMetre = 0;
};

/// The bytes of a PNG file, with `note` in an iTXt chunk.
std::string pngWithNote(const Pixels& pixels, std::string note);

// These give nothing for a picture with no note, and throw an InputError for a damaged one.
std::optional<std::string> noteInPng(std::string_view bytes);
std::optional<std::string> noteInSvg(std::string_view text);

}  // namespace hillhop
