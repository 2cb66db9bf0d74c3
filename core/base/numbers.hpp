#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

// Numbers to and from text, the same in every locale.
namespace hillhop {

/// The shortest form that reads back as the same double.
std::string formatExact(double value);
void appendExact(std::string& out, double value);

std::string formatFixed(double value, int decimals);
std::string formatSignificant(double value, int digits);

/// The number that all of `text` spells, if any. Infinities and NaN are numbers here.
std::optional<double> parseNumber(std::string_view text);

/// `std::from_chars` for a double, which libc++ lacks before release 20.
std::from_chars_result leadingNumber(std::string_view text, double& value);

}  // namespace hillhop
