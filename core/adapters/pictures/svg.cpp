#include <algorithm>

#include <pugixml.hpp>

#include "core/adapters/pictures/picture_files.hpp"
#include "core/base/errors.hpp"

namespace hillhop {

std::optional<std::string> noteInSvg(std::string_view text) {
    // Only the note's own element is parsed: a tree of the whole picture takes many times its size.
    const std::size_t start = text.find(std::string("<") + kSvgNoteElement);
    if (start == text.npos) return std::nullopt;
    const std::size_t end = text.find('>', text.find(std::string("</") + kSvgNoteElement, start));
    const std::string_view element = text.substr(start, end == text.npos ? 0 : end + 1 - start);

    constexpr std::ptrdiff_t kMostTags = 16;
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        element.data(), std::ranges::count(element, '<') > kMostTags ? 0 : element.size(),
        pugi::parse_default, pugi::encoding_utf8);
    if (!parsed)
        throw InputError(
            Text::tr("the picture is damaged or cut short: %1").arg(parsed.description()));
    return document.document_element().text().get();
}

}  // namespace hillhop
