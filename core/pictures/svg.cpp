#include <pugixml.hpp>

#include "core/pictures/picture_files.hpp"
#include "core/text/errors.hpp"

namespace hillhop {

std::optional<std::string> noteInSvg(std::string_view text) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!parsed)
        throw InputError(
            Text::tr("the picture is damaged or cut short: %1").arg(parsed.description()));
    const pugi::xml_node note = document.find_node(
        [](pugi::xml_node node) { return std::string_view(node.name()) == kSvgNoteElement; });
    if (note.empty()) return std::nullopt;
    return note.text().get();
}

}  // namespace hillhop
