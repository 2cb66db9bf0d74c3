#include "core/io/json.hpp"

#include <algorithm>

#include "core/base/words.hpp"
#include "core/io/json_builder.hpp"

namespace hillhop {
namespace {

bool hasLongList(const Json& json) {
    return json.is_binary() ||
           (json.is_structured() && std::any_of(json.begin(), json.end(), hasLongList));
}

}  // namespace

Json parseJson(std::string_view text, std::string_view name) {
    if (trimmed(text).empty()) throw InputError(Text::tr("the file is empty"));
    JsonBuilder builder(text, name);
    Json::sax_parse(text, &builder, Json::input_format_t::json, true, true);
    return builder.take();
}

std::size_t lengthOf(const Json& list) {
    std::size_t length = 0;
    for (const Json& item : list) length += item.is_binary() ? item.get_binary().subtype() : 1;
    return length;
}

void forEachItem(const Json& list, const std::function<void(std::size_t, const Json&)>& visit) {
    std::size_t index = 0;
    for (const Json& item : list) {
        if (!item.is_binary()) {
            visit(index++, item);
            continue;
        }
        const std::vector<std::uint8_t>& bytes = item.get_binary();
        for (const Json& unpacked : Json::from_msgpack(bytes)) visit(index++, unpacked);
    }
}

void refuseValue(const Json& found, const Text& allowed) {
    const std::string shown = hasLongList(found)
                                  ? (found.is_object() ? "{…}" : "[…]")
                                  : found.dump(-1, ' ', false, Json::error_handler_t::replace);
    throw InputError(
        Text::tr("%1 does not fit here; allowed: %2").arg(excerpt(shown)).arg(allowed));
}

void checkObject(const Json& json, std::initializer_list<std::string_view> known) {
    if (!json.is_object()) refuseValue(json, Text::tr("an object with %1").arg(join(known, ", ")));
    for (const auto& member : json.items()) indexOfName(member.key(), known);
}

bool readTruth(const Json& json) {
    if (!json.is_boolean()) refuseValue(json, Text::tr("true or false"));
    return json.get<bool>();
}

std::string readString(const Json& json) {
    if (!json.is_string()) refuseValue(json, Text::tr("a string"));
    return json.get<std::string>();
}

std::vector<std::string> readStrings(const Json& list) {
    if (!list.is_array()) refuseValue(list, Text::tr("a list of strings"));
    std::vector<std::string> items;
    forEachItem(list, [&](std::size_t index, const Json& item) {
        items.push_back(within(std::to_string(index), [&] { return readString(item); }));
    });
    return items;
}

const Json& required(const Json& object, std::string_view key) {
    const auto found = object.find(key);
    if (found == object.end()) throw InputError(Text::tr("\"%1\" is missing").arg(key));
    return *found;
}

double readNumber(const Json& object, const std::string& key, const Param& allowed) {
    return readMember(object, key, [&](const Json& json) {
        if (!json.is_number()) refuseValue(json, allowed.allowed());
        allowed.check(json.get<double>());
        return json.get<double>();
    });
}

}  // namespace hillhop
