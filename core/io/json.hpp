#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "core/params/param.hpp"
#include "core/text/errors.hpp"

namespace hillhop {

using Json = nlohmann::json;

/// Allows comments. Throws an InputError for bad syntax, with its line, for a key that is given
/// twice, for nesting over 64, and for too many values outside lists.
/// `name` is the key of the whole value, if it has one.
Json parseJson(std::string_view text, std::string_view name = {});

// A long list is packed, so a list that may be long is read only through these two.
std::size_t lengthOf(const Json& list);
void forEachItem(const Json& list,
                 const std::function<void(std::size_t index, const Json& item)>& visit);

/// Throws an InputError that says what was found and what is `allowed`.
[[noreturn]] void refuseValue(const Json& found, const Text& allowed);

/// Throws an InputError, with a suggestion, for a key of `object` that is not one of `known`.
void checkKeys(const Json& object, std::span<const std::string_view> known);

/// Throws an InputError if `object` lacks the key.
const Json& required(const Json& object, std::string_view key);

/// The number under `key`. Throws an InputError unless it is there and `allowed`.
double readNumber(const Json& object, const std::string& key, const Param& allowed);

}  // namespace hillhop
