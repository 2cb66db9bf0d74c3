#include "core/base/numbers.hpp"

#include <cmath>
#include <iterator>

#include <fast_float/fast_float.h>
#include <fmt/compile.h>

namespace hillhop {

void appendExact(std::string& out, double value) {
    // Adding zero turns -0 into 0.
    fmt::format_to(std::back_inserter(out), FMT_COMPILE("{}"), value + 0.0);
}

std::string formatExact(double value) {
    std::string text;
    appendExact(text, value);
    return text;
}

std::string formatFixed(double value, int decimals) {
    std::string text = fmt::format("{:.{}f}", value, decimals);
    const bool negativeZero = text.front() == '-' && text.find_first_not_of("-0.") == text.npos;
    return negativeZero ? text.substr(1) : text;
}

std::string formatSignificant(double value, int digits) {
    return fmt::format("{:.{}g}", value + 0.0, digits);
}

std::from_chars_result leadingNumber(std::string_view text, double& value) {
    const auto [stop, error] =
        fast_float::from_chars(text.data(), text.data() + text.size(), value);
    // Before release 4, fast_float rounds what is out of range to infinity or zero.
    const std::string_view read(text.data(), static_cast<std::size_t>(stop - text.data()));
    const bool hasDigits =
        read.substr(0, read.find_first_of("eE")).find_first_of("123456789") != read.npos;
    const bool isLost = error == std::errc() && hasDigits && (std::isinf(value) || value == 0);
    return {stop, isLost ? std::errc::result_out_of_range : error};
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = leadingNumber(text, value);
    if (error != std::errc() || stop != end) return std::nullopt;
    return value;
}

}  // namespace hillhop
