#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/base/errors.hpp"
#include "core/params/param.hpp"

namespace hillhop {

using Json = nlohmann::json;

/// Allows comments. Throws an InputError for bad syntax, with its line, for a key that is given
/// twice, for nesting over 64, and for too many values outside lists.
/// `name` is the key of the whole value, if it has one.
Json parseJson(std::string_view text, std::string_view name = {});

using VisitItem = std::function<void(std::size_t index, const Json& item)>;

// A long list stays text, so a list that may be long is read only through these two.
std::size_t lengthOf(const Json& list);
void forEachItem(const Json& list, const VisitItem& visit);

/// Throws an InputError that says what was found and what is `allowed`.
[[noreturn]] void refuseValue(const Json& found, const Text& allowed);

// Each of these throws an InputError for a value that it cannot take.

/// Takes an object with no other keys than `known`.
void checkObject(const Json& json, std::initializer_list<std::string_view> known);
bool readTruth(const Json& json);
std::string readString(const Json& json);
std::vector<std::string> readStrings(const Json& list);

const Json& required(const Json& object, std::string_view key);

double readNumber(const Json& object, const std::string& key, const Param& allowed);

/// Applies `read` to the member under `key`. Errors name the key.
template <class Read>
auto readMember(const Json& object, std::string_view key, const Read& read) {
    const Json& json = required(object, key);
    return within(key, [&] { return read(json); });
}

/// Like `readMember`, but assigns to `value`, which is unchanged if there is no such member.
template <class Value, class Read>
void readIfGiven(const Json& object, std::string_view key, Value& value, const Read& read) {
    if (object.contains(key)) value = readMember(object, key, read);
}

/// Applies `read` to each item of `list`. Errors name `key` and the item's index.
template <class Read>
auto readEach(const std::string& key, const Json& list, const Read& read) {
    if (!list.is_array()) within(key, [&] { refuseValue(list, Text::tr("a list")); });
    std::vector<decltype(read(list))> items;
    forEachItem(list, [&](std::size_t index, const Json& item) {
        items.push_back(within(key + "." + std::to_string(index), [&] { return read(item); }));
    });
    return items;
}

}  // namespace hillhop
