#include "core/io/picture_note.hpp"

#include <array>
#include <utility>

#include <boost/crc.hpp>

#include "core/io/text_file.hpp"
#include "core/text/errors.hpp"
#include "core/text/words.hpp"

namespace hillhop {
namespace {

using namespace std::string_view_literals;

constexpr auto kPngSignature = "\x89PNG\r\n\x1A\n"sv;
/// The chunk's type, its keyword, and empty fields for compression and language.
constexpr auto kPngNoteHead = "iTXthillhop\0\0\0\0\0"sv;
constexpr auto kSvgTag = "hillhop:staging"sv;
constexpr std::array<std::pair<char, std::string_view>, 5> kEntities{
    {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {'\'', "&apos;"}}};

std::string bigEndian(std::size_t value) {
    std::string bytes;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(value >> shift);
    return bytes;
}

std::size_t readLength(std::string_view bytes) {
    std::size_t value = 0;
    for (const char byte : bytes.substr(0, 4))
        value = value << 8U | static_cast<unsigned char>(byte);
    return value;
}

std::string checksumOf(std::string_view bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return bigEndian(crc.checksum());
}

[[noreturn]] void refusePlainPicture() {
    throw InputError(Text::tr(
        "this picture has no scene in it; only a PNG or SVG that hillhop exported has one"));
}

[[noreturn]] void refuseDamage() {
    throw InputError(Text::tr("the picture is damaged or cut short"));
}

/// A chunk is its length, its type, its data and a checksum.
std::string noteInPng(std::string_view rest) {
    while (!rest.starts_with("\0\0\0\0IEND"sv)) {
        const std::size_t length = readLength(rest);
        if (rest.size() < 12 || length > rest.size() - 12) refuseDamage();
        const std::string_view body = rest.substr(4, 4 + length);
        if (body.starts_with(kPngNoteHead)) {
            if (rest.substr(8 + length, 4) != checksumOf(body)) refuseDamage();
            return std::string(body.substr(kPngNoteHead.size()));
        }
        rest.remove_prefix(12 + length);
    }
    refusePlainPicture();
}

std::string noteInSvg(std::string_view svg) {
    const std::size_t tag = svg.find(std::string("<").append(kSvgTag));
    if (tag == std::string_view::npos) refusePlainPicture();
    const std::size_t start = svg.find('>', tag);
    const std::size_t end = svg.find('<', start);
    if (end == std::string_view::npos) refuseDamage();
    std::string note;
    for (std::string_view rest = svg.substr(start + 1, end - start - 1); !rest.empty();) {
        const auto* entity = std::ranges::find_if(
            kEntities, [&](const auto& known) { return rest.starts_with(known.second); });
        note += entity == kEntities.end() ? rest.front() : entity->first;
        rest.remove_prefix(entity == kEntities.end() ? 1 : entity->second.size());
    }
    return note;
}

}  // namespace

std::string withPngNote(std::string png, std::string_view note) {
    const std::string body = std::string(kPngNoteHead).append(note);
    const std::size_t afterHeader =
        kPngSignature.size() + 12 + readLength(png.substr(kPngSignature.size(), 4));
    png.insert(afterHeader, bigEndian(body.size() - 4) + body + checksumOf(body));
    return png;
}

std::string svgNote(std::string_view note) {
    std::string element =
        std::string("<metadata><").append(kSvgTag).append(" xmlns:hillhop=\"urn:hillhop\">");
    for (const char letter : note) {
        const auto* entity =
            std::ranges::find(kEntities, letter, [](const auto& known) { return known.first; });
        entity == kEntities.end() || letter == '"' ? element += letter : element += entity->second;
    }
    return element.append("</").append(kSvgTag).append("></metadata>\n");
}

std::optional<std::string> noteIn(std::string_view bytes) {
    if (bytes.starts_with(kPngSignature)) return noteInPng(bytes.substr(kPngSignature.size()));
    for (const std::string_view signature : {"GIF8"sv, "%PDF"sv, "\xFF\xD8\xFF"sv}) {
        if (bytes.starts_with(signature)) refusePlainPicture();
    }
    const std::string text = decodeText(std::string(bytes));
    if (trimmed(text).starts_with('<')) return noteInSvg(text);
    return std::nullopt;
}

}  // namespace hillhop
