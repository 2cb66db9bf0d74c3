#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hillhop {

// JSON laid out with a point, a wave or an edit to a line, so that files read and compare well.
// Keys are the program's own, and need no escaping.

using Lines = std::vector<std::string>;

/// A user's text as a JSON string.
std::string stringOf(const std::string& text);
/// `value` is JSON already.
std::string member(std::string_view key, std::string_view value);
std::string member(std::string_view key, double number);

/// One item to a line. `brackets` is "[]" or "{}".
std::string block(std::string_view brackets, const Lines& items, std::size_t depth);
std::string inlineObject(const Lines& members);

}  // namespace hillhop
