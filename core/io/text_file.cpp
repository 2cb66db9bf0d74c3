#include "core/io/text_file.hpp"

#include <array>
#include <bit>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <system_error>

#include <boost/endian/conversion.hpp>
#include <utf8.h>

#include "core/base/errors.hpp"
#include "core/base/words.hpp"

namespace hillhop {
namespace {

[[noreturn]] void refuseSize() {
    throw InputError(Text::tr("the file is too large; allowed: up to 256 MiB"));
}

[[noreturn]] void refuseToRead(int code) {
    throw InputError(
        Text::tr("cannot read the file: %1").arg(std::generic_category().message(code)));
}

std::string fromUtf16(std::string_view bytes, std::endian order) {
    if (bytes.size() % 2 != 0) throw InputError(Text::tr("the UTF-16 text is cut short"));
    std::u16string units(bytes.size() / 2, 0);
    std::memcpy(units.data(), bytes.data(), bytes.size());
    if (order != std::endian::native) {
        for (char16_t& unit : units) boost::endian::endian_reverse_inplace(unit);
    }
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        throw InputError(Text::tr("the UTF-16 text has half of a character"));
    }
}

}  // namespace

std::filesystem::path pathNamed(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

std::string pathName(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

bool hasSuffix(const std::filesystem::path& path,
               std::initializer_list<std::string_view> suffixes) {
    return std::ranges::count(suffixes, lowered(pathName(path.extension()))) > 0;
}

std::string readFile(const std::filesystem::path& path) {
    std::error_code unknown;
    if (std::filesystem::is_directory(path, unknown)) refuseToRead(EISDIR);
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    if (!unknown && size > kLargestFile) refuseSize();

    std::ifstream file(path, std::ios::binary);
    if (!file) refuseToRead(errno);
    std::string bytes;
    if (!unknown) bytes.reserve(size);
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
    if (bytes.starts_with("\xFF\xFE")) bytes = fromUtf16(bytes, std::endian::little);
    if (bytes.starts_with("\xFE\xFF")) bytes = fromUtf16(bytes, std::endian::big);
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    if (bytes.find('\0') != bytes.npos) {
        throw InputError(Text::tr(
            "this is not a text file, or it is UTF-16 with no byte order mark; save it as UTF-8"));
    }
    return bytes;
}

}  // namespace hillhop
