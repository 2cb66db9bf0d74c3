#include "core/io/levels/linked_files.hpp"

#include "core/adapters/levels/codecs.hpp"
#include "core/io/levels/level.hpp"
#include "core/io/text_file.hpp"

namespace hillhop::levels {

LinkedFiles::LinkedFiles(std::filesystem::path level, std::size_t size) : level_(std::move(level)) {
    countBytes(size);
}

void LinkedFiles::countBytes(std::uintmax_t more) {
    bytes_ += more;
    if (bytes_ > kMostBytes)
        throw InputError(Text::tr(
            "the level is too large; allowed: up to 64 MiB, with the files that it names"));
}

void LinkedFiles::countElements(std::size_t more) {
    elements_ += more;
    if (elements_ > kMostElements)
        throw InputError(
            Text::tr("with its copies the level has too many elements; allowed: 1,000,000"));
}

std::optional<std::string> LinkedFiles::open(const std::filesystem::path& path,
                                             std::initializer_list<std::string_view> suffixes) {
    std::error_code missing;
    if (level_.empty() || !hasSuffix(path, suffixes) ||
        !std::filesystem::is_regular_file(path, missing))
        return std::nullopt;
    countBytes(std::filesystem::file_size(path, missing));
    return readFile(path);
}

}  // namespace hillhop::levels
