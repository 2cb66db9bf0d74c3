#include "core/base/numbers.hpp"

#include <array>
#include <charconv>
#include <iterator>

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
    std::array<char, 64> text{};
    const auto written = std::to_chars(text.data(), text.data() + text.size(), value + 0.0,
                                       std::chars_format::general, digits);
    return {text.data(), written.ptr};
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc() || stop != end) return std::nullopt;
    return value;
}

}  // namespace hillhop
