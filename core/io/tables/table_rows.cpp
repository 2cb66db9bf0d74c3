#include "core/io/tables/table_rows.hpp"

#include <algorithm>
#include <string>

#include <boost/algorithm/string/replace.hpp>

#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/params/param.hpp"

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

TableRows::TableRows(std::string_view text, const TableLayout& layout,
                     std::vector<std::size_t> columns, std::vector<Text>& notes)
    : layout_(layout),
      columns_(std::move(columns)),
      reader_(text, layout.delimiter, layout.eachSpaceCounts) {
    decimalMark_ = findDecimalMark(notes);
}

bool TableRows::next() {
    while (reader_.next()) {
        const Row& row = reader_.cells();
        const bool isComment = layout_.isComment(row) || isCommentedOut(row);
        if (!isComment && line() >= layout_.firstDataLine) return true;
        if (line() == obeyedLine_) continue;
        const bool isUnderHeader =
            layout_.headerLine > 0 && line() > layout_.headerLine && !isComment;
        if (isUnderHeader || (line() != layout_.headerLine &&
                              hasNumber(isComment ? layout_.uncommented(row) : row))) {
            if (skipped_++ == 0) firstSkipped_ = line();
        }
    }
    return false;
}

std::string_view TableRows::cell(std::size_t column) const {
    const Row& row = reader_.cells();
    return column < row.size() ? std::string_view(row[column]) : std::string_view();
}

std::optional<SpeltNumber> TableRows::spelt(std::size_t column) const {
    const Row& row = reader_.cells();
    if (layout_.delimiter == ',' && !layout_.names.empty() && row.size() > layout_.names.size() &&
        speltNumber(row.back())) {
        refuseLine(line(), Text::tr("there are more numbers than the header has columns; "
                                    "decimal commas need semicolons between columns"));
    }
    if (cell(column).empty()) return std::nullopt;
    const std::optional<SpeltNumber> number = speltNumber(cell(column));
    if (!number) refuseLine(line(), Text::tr("\"%1\" is not a number").arg(excerpt(cell(column))));
    return number;
}

std::optional<double> TableRows::number(std::size_t column) const {
    const std::optional<SpeltNumber> number = spelt(column);
    if (!number) return std::nullopt;
    if (number->provenMark != 0 && number->provenMark != decimalMark_)
        refuseLine(line(), Text::tr("the table has both decimal points and decimal commas"));
    return number->valueWith(decimalMark_);
}

double TableRows::checkedPlace(double value, Interval range) const {
    // Adding zero turns −0 into 0.
    if (range.contains(value)) return value + 0.0;
    refuseLine(line(), Text::tr("%1 is out of range; allowed: %2")
                           .arg(value)
                           .arg(Param{.unit = Unit::Pixels, .valid = range}.allowed()));
}

void TableRows::noteSkipped(std::vector<Text>& notes) const {
    if (skipped_ == 0) return;
    const Text note =
        skipped_ == 1 ? Text::tr("line %1 is left out as a title, a comment or units")
                      : Text::tr("line %1 and %2 more are left out as titles, comments or units");
    notes.push_back(
        note.arg(static_cast<double>(firstSkipped_)).arg(static_cast<double>(skipped_ - 1)));
}

/// The decimal mark of the first unambiguous number, or else the likeliest mark.
char TableRows::findDecimalMark(std::vector<Text>& notes) const {
    std::size_t commaLine = 0;
    std::size_t pointLine = 0;
    for (TableRows rows = *this; rows.next();) {
        for (const std::size_t column : columns_) {
            const SpeltNumber number = rows.spelt(column).value_or(SpeltNumber());
            if (number.provenMark != 0) return number.provenMark;
            if (number.doubtfulMark == ',' && commaLine == 0) commaLine = rows.line();
            if (number.doubtfulMark == '.' && pointLine == 0) pointLine = rows.line();
        }
    }
    if (commaLine > 0 && (layout_.delimiter != ';' || pointLine > 0))
        refuseLine(
            commaLine,
            Text::tr("the comma could mark decimals or thousands; write the numbers with a point"));
    if (layout_.delimiter == ';' && pointLine > 0)
        notes.push_back(Text::tr("line %1: the point is taken to mark decimals, not thousands")
                            .arg(static_cast<double>(pointLine)));
    return commaLine > 0 ? ',' : '.';
}

/// Whether the row is commented-out data such as `#100,410,2`, with the # in a column being read.
bool TableRows::isCommentedOut(const Row& row) const {
    return row.front().starts_with('#') && std::ranges::min(columns_) == 0 &&
           speltNumber(std::string_view(row.front()).substr(1));
}

bool TableRows::hasNumber(const Row& row) const {
    return std::ranges::any_of(columns_, [&](std::size_t column) {
        return column < row.size() && speltNumber(row[column]);
    });
}

}  // namespace hillhop
