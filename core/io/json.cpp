#include "core/io/json.hpp"

#include <algorithm>

#include "core/base/words.hpp"
#include "core/io/json_builder.hpp"

namespace hillhop {
namespace {

bool isLongList(const Json& json) {
    return json.is_array() && !json.empty() && json.front().is_binary();
}

bool hasLongList(const Json& json) {
    return json.is_binary() ||
           (json.is_structured() && std::any_of(json.begin(), json.end(), hasLongList));
}

}  // namespace

Json parseJson(std::string_view text, std::string_view name) {
    if (trimmed(text).empty()) throw InputError(Text::tr("the file is empty"));
    return JsonBuilder(text, name).read();
}

std::size_t lengthOf(const Json& list) {
    return isLongList(list) ? list.front().get_binary().subtype() : list.size();
}

void forEachItem(const Json& list, const VisitItem& visit) {
    if (isLongList(list)) {
        const std::vector<std::uint8_t>& bytes = list.front().get_binary();
        JsonBuilder({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, {}, visit).read();
        return;
    }
    for (std::size_t index = 0; index < list.size(); ++index) visit(index, list[index]);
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
