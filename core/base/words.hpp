#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/text.hpp"

namespace hillhop {

std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string_view> words, std::string_view separator);
std::string_view trimmed(std::string_view text);
/// With ASCII letters in lower case.
std::string lowered(std::string_view text);

/// A user's text cut to a length that a message can carry.
std::string excerpt(std::string_view text);

/// "did you mean …?" if one of `known` is close to `word`, and otherwise the list of them.
Text suggestion(std::string_view word, std::span<const std::string_view> known);

/// The index of `word` in `known`. Throws an InputError with a suggestion if it is not there.
std::size_t indexOfName(std::string_view word, std::span<const std::string_view> known);

/// The `key` of each item, or of what it points to.
template <class Items>
std::vector<std::string_view> keysOf(const Items& items) {
    std::vector<std::string_view> keys;
    keys.reserve(std::size(items));
    for (const auto& item : items) {
        if constexpr (requires { item->key; }) {
            keys.emplace_back(item->key);
        } else {
            keys.emplace_back(item.key);
        }
    }
    return keys;
}

}  // namespace hillhop
