#include "core/io/table_numbers.hpp"

#include <algorithm>
#include <string>

#include <boost/algorithm/string/replace.hpp>

#include "core/text/numbers.hpp"
#include "core/text/words.hpp"

namespace hillhop {
namespace {

/// Whether `whole` is digits in groups of three with `mark` between them, as in -1,200,300.
bool isGrouped(std::string_view whole, char mark) {
    if (whole.starts_with('-') || whole.starts_with('+')) whole.remove_prefix(1);
    if (whole.size() % 4 == 0 || whole.starts_with('0')) return false;
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const bool isMarksPlace = (whole.size() - i) % 4 == 0;
        if (isMarksPlace ? whole[i] != mark : whole[i] < '0' || whole[i] > '9') return false;
    }
    return true;
}

std::optional<double> withDecimalMark(std::string digits, char mark) {
    const char grouping = digits.find(' ') != digits.npos ? ' ' : mark == '.' ? ',' : '.';
    const std::string_view whole = std::string_view(digits).substr(0, digits.find(mark));
    if (whole.find(grouping) != whole.npos) {
        if (!isGrouped(whole, grouping) || digits.find(grouping, whole.size()) != digits.npos)
            return std::nullopt;
        std::erase(digits, grouping);
    }
    if (mark == ',' && digits.find('.') != digits.npos) return std::nullopt;
    std::ranges::replace(digits, mark, '.');
    return parseNumber(digits);
}

}  // namespace

std::optional<SpeltNumber> speltNumber(std::string_view cell) {
    constexpr std::size_t kLongestNumber = 1000;
    if (cell.size() > kLongestNumber) return std::nullopt;
    std::string digits(cell);
    if (std::ranges::any_of(digits,
                            [](unsigned char byte) { return byte > 127 || byte == '\''; })) {
        for (const char* minus : {"\u2212", "\u2013"}) boost::replace_all(digits, minus, "-");
        // Groups may be set apart by a space that does not break, or by an apostrophe.
        for (const char* gap : {"\u00A0", "\u202F", "\u2009", "\u2019", "'"})
            boost::replace_all(digits, gap, " ");
        digits = std::string(trimmed(digits));
    }

    const std::size_t mark = digits.find_first_of(".,");
    const std::optional<double> withPoint = withDecimalMark(digits, '.');
    if (mark == digits.npos)
        return withPoint ? std::optional(SpeltNumber{*withPoint}) : std::nullopt;
    const std::optional<double> withComma = withDecimalMark(digits, ',');
    if (withPoint && withComma) {
        return digits[mark] == '.' ? SpeltNumber{*withPoint, 0, '.', *withComma}
                                   : SpeltNumber{*withComma, 0, ',', *withPoint};
    }
    if (withPoint) return SpeltNumber{*withPoint, '.'};
    if (withComma) return SpeltNumber{*withComma, ','};
    return std::nullopt;
}

}  // namespace hillhop
