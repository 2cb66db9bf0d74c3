#include "core/io/json_layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/json.hpp"

namespace hillhop {

std::string stringOf(const std::string& text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string member(std::string_view key, std::string_view value) {
    return fmt::format("\"{}\": {}", key, value);
}

std::string block(std::string_view brackets, const Lines& items, std::size_t depth) {
    if (items.empty()) return std::string(brackets);
    const std::string outer = fmt::format("\n{:{}}", "", 2 * depth);
    return fmt::format("{}{}  {}{}{}", brackets[0], outer, fmt::join(items, "," + outer + "  "),
                       outer, brackets[1]);
}

std::string member(std::string_view key, double number) {
    return member(key, Param().format(number));
}

std::string inlineObject(const Lines& members) {
    return members.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(members, ", "));
}

}  // namespace hillhop
