#include "core/io/text_file.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "core/text/errors.hpp"

namespace hillhop {
namespace {

[[noreturn]] void refuseSize() {
    throw InputError(Text::tr("the file is too large; allowed: up to 256 MiB"));
}

[[noreturn]] void refuseToRead(int code) {
    throw InputError(
        Text::tr("cannot read the file: %1").arg(std::generic_category().message(code)));
}

void appendUtf8(std::string& out, char32_t code) {
    constexpr std::array<char32_t, 4> kLeads{0x00, 0xC0, 0xE0, 0xF0};
    unsigned trailing = 0;
    for (const char32_t limit : {0x80U, 0x800U, 0x10000U}) trailing += code >= limit ? 1 : 0;
    out += static_cast<char>(kLeads.at(trailing) | (code >> (6 * trailing)));
    while (trailing-- > 0) out += static_cast<char>(0x80U | ((code >> (6 * trailing)) & 0x3FU));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    if (bytes.size() % 2 != 0) throw InputError(Text::tr("the UTF-16 text is cut short"));
    const auto unitAt = [&](std::size_t i) -> char32_t {
        const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
        return bigEndian ? byte(i) * 256U + byte(i + 1) : byte(i + 1) * 256U + byte(i);
    };
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 2) {
        char32_t code = unitAt(i);
        const bool opensPair = (code & 0xFC00U) == 0xD800 && i + 2 < bytes.size();
        if (opensPair && (unitAt(i + 2) & 0xFC00U) == 0xDC00) {
            i += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unitAt(i) & 0x3FFU);
        }
        appendUtf8(text, code);
    }
    return text;
}

}  // namespace

std::string readFile(const std::filesystem::path& path) {
    std::error_code unknown;
    if (std::filesystem::is_directory(path, unknown)) refuseToRead(EISDIR);
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    if (!unknown && size > kLargestFile) refuseSize();

    std::ifstream file(path, std::ios::binary);
    if (!file) refuseToRead(errno);
    std::string bytes;
    std::array<char, 1U << 16U> chunk{};
    while (file.read(chunk.data(), chunk.size()).gcount() > 0) {
        bytes.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > kLargestFile) refuseSize();
    }
    if (file.bad()) refuseToRead(errno);
    return bytes;
}

std::string reopenable(std::string bytes) {
    if (bytes.size() > kLargestFile)
        throw Error(Text::tr("the file would be over 256 MiB, too large to open again"));
    return bytes;
}

std::string decodeText(std::string bytes) {
    // With no mark, UTF-16 shows by the zero half of its first character.
    if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0)) {
        bytes = fromUtf16(bytes, false);
    } else if (bytes.starts_with("\xFE\xFF") ||
               (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0)) {
        bytes = fromUtf16(bytes, true);
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    if (bytes.find('\0') != bytes.npos) throw InputError(Text::tr("this is not a text file"));
    return bytes;
}

}  // namespace hillhop
