#include "core/io/tables/table_layout.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>

#include <boost/algorithm/string/predicate.hpp>

#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/base/words.hpp"
#include "core/io/tables/table_rows.hpp"
#include "core/params/quantity.hpp"

namespace hillhop {
namespace {

/// The layout is judged by this many rows that are not comments.
constexpr int kRowsToSniff = 100;

struct NumberedRow {
    Row cells;
    std::size_t line = 0;
    bool isComment = false;
    std::size_t width = 0;  ///< with the empty cells at its end
};

bool isNumber(const std::string& cell) {
    return speltNumber(cell).has_value();
}

std::size_t numbersIn(std::span<const std::string> cells) {
    return static_cast<std::size_t>(std::ranges::count_if(cells, isNumber));
}

/// What a spreadsheet writes for a formula that failed, as in #N/A or #DIV/0!.
bool isErrorValue(std::string_view cell) {
    return cell.starts_with('#') && cell.find(' ') == cell.npos &&
           (cell.ends_with('!') || cell.ends_with('?') || cell.starts_with("#N/") || cell == "#NV");
}

bool isCalled(std::string_view cell, std::string_view name) {
    return boost::iequals(cell, name) ||
           boost::iequals(trimmed(cell.substr(0, cell.find_first_of("(["))), name);
}

bool namesXAndY(const Row& row) {
    return std::ranges::all_of(std::array{"x", "y"}, [&](const char* name) {
        return std::ranges::any_of(row,
                                   [&](const std::string& cell) { return isCalled(cell, name); });
    });
}

/// The delimiter that gives the most rows of numbers, with the fewest cells left that are not. A
/// comma also splits "1,5;2,5" into numbers, so a tie goes to those that cannot be decimal marks.
char sniffDelimiter(std::string_view text) {
    char best = 0;
    std::ptrdiff_t bestScore = 0;
    for (const char delimiter : {'\t', ';', '|', ',', ' '}) {
        const TableLayout trial{delimiter};
        const auto counts = [&](const std::string& cell) {
            return isNumber(cell) && (delimiter != ',' || cell.find(' ') == cell.npos);
        };
        std::ptrdiff_t score = 0;
        RowReader reader(text, delimiter);
        try {
            for (int rows = 0; rows < kRowsToSniff && reader.next();) {
                const Row& row = reader.cells();
                if (trial.isComment(row)) continue;
                ++rows;
                const std::ptrdiff_t numbers = std::ranges::count_if(row, counts);
                if (numbers >= 2)
                    score += numbers + std::ranges::count(row, "") == std::ssize(row) ? 1001 : 1000;
            }
        } catch (const InputError&) {
            if (best == 0) throw;
        }
        // Commas and spaces also occur inside cells, so against a tab, a semicolon or a bar, a
        // later delimiter must win by far.
        if (score > bestScore && (best == 0 || best == ',' || score >= 2 * bestScore)) {
            best = delimiter;
            bestScore = score;
        }
    }
    if (best != 0) return best;
    throw InputError(Text::tr(
        "no row has two numbers; allowed: x and y, with a comma, semicolon or tab between"));
}

/// A header's names, where spaces have split a name from its unit or have taken a comma's place.
Row namesIn(const Row& cells, char delimiter) {
    if (delimiter != ' ' && cells.size() > 1) return cells;
    Row names;
    for (const std::string& cell : cells) {
        for (std::string_view word : split(cell.size() < 10'000 ? cell : std::string_view(), ' ')) {
            if (word.ends_with(',')) word.remove_suffix(1);
            if (!names.empty() && (word.starts_with('(') || word.starts_with('['))) {
                names.back().append(" ").append(word);
            } else if (!word.empty()) {
                names.emplace_back(word);
            }
        }
    }
    return names;
}

/// The header that pandas gives to columns with no names: ",0,1".
bool isNumberedHeader(const Row& row) {
    for (std::size_t i = 1; i < row.size(); ++i) {
        if (row[i] != std::to_string(i - 1)) return false;
    }
    return row.size() > 2 && row.front().empty();
}

/// Reads the rows above the data and the first rows of it, and finds the header among them.
class Sniffer {
public:
    explicit Sniffer(std::string_view text) : layout_{sniffDelimiter(text)} {
        RowReader reader(text, layout_.delimiter);
        for (int rows = 0; rows < kRowsToSniff && reader.next();) {
            const bool isComment = layout_.isComment(reader.cells());
            rows += isComment ? 0 : 1;
            if (isComment && dataRows_ > 0) continue;
            if (!isComment && isData(reader.cells())) {
                count(reader.cells(), reader.line());
                vectors_ = reader.vectors();
            } else {
                addHeading(reader, isComment);
            }
        }
    }

    TableLayout layout() {
        for (NumberedRow& heading : headings_) widen(heading);
        chooseHeader();
        for (std::size_t column = 0; column < numbers_.size(); ++column) {
            if (2 * numbers_[column] >= dataRows_) layout_.numeric.push_back(column);
        }
        if (layout_.numeric.size() > 2 && layout_.numeric.front() == 0 && hasIndexColumn())
            layout_.numeric.erase(layout_.numeric.begin());
        return layout_;
    }

private:
    [[nodiscard]] bool isData(const Row& row) const {
        // A title with numbers in it can pass for one row of data, until a header follows it.
        if (dataRows_ > 0) return dataRows_ > 1 || !namesXAndY(row);
        if (isNumberedHeader(row)) return false;
        const std::size_t numbers = numbersIn(row);
        const bool isUnderHeader = !headings_.empty() && !headings_.back().isComment &&
                                   headings_.back().cells.size() == row.size() &&
                                   numbersIn(headings_.back().cells) == 0;
        return numbers >= 2 || std::ranges::any_of(row, isErrorValue) ||
               (numbers == 1 && row.size() >= 2 &&
                (isNumber(row.front()) || (isUnderHeader && !namesXAndY(row))));
    }

    void addHeading(const RowReader& reader, bool isComment) {
        const Row& row = reader.cells();
        constexpr std::size_t kMostHeadings = 8;
        if (headings_.size() == kMostHeadings) headings_.pop_front();
        headings_.push_back({namesIn(isComment ? layout_.uncommented(row) : row, layout_.delimiter),
                             reader.line(), isComment, reader.width()});
        dataRows_ = 0;
        numbers_.clear();
        layout_.width = 0;
    }

    void count(const Row& row, std::size_t line) {
        if (dataRows_ == 0) layout_.firstDataLine = line;
        layout_.width = std::max(layout_.width, row.size());
        numbers_.resize(layout_.width);
        for (std::size_t i = 0; i < row.size(); ++i) numbers_[i] += isNumber(row[i]) ? 1 : 0;
        ++dataRows_;
        countsFromOne_ =
            (dataRows_ == 1 || countsFromOne_) && row.front() == std::to_string(dataRows_);
    }

    /// Gives a heading a cell for each number of a vector, and for each column that it leaves
    /// blank.
    void widen(NumberedRow& heading) const {
        Row& cells = heading.cells;
        std::size_t width = cells.size();
        for (const auto& [first, count] : vectors_) width += count - 1;
        for (const auto& [first, count] : vectors_) {
            if (width != layout_.width || first >= cells.size()) break;
            const std::string name = cells[first];
            cells.insert(cells.begin() + static_cast<std::ptrdiff_t>(first), count - 1, name);
            for (std::size_t axis = 0; axis < std::min<std::size_t>(count, 3); ++axis)
                cells[first + axis] = std::string(1, "xyz"[axis]) + ' ' + name;
        }
        // A spreadsheet pads a title too.
        if (heading.width == layout_.width && cells.size() > 1 && cells.size() < layout_.width)
            cells.resize(layout_.width);
    }

    /// The last row that names x and y or, failing that, the last that fits and is not of units.
    void chooseHeader() {
        const auto fits = [&](const NumberedRow& row) {
            return row.cells.size() == layout_.width ||
                   (countsFromOne_ && layout_.width > 2 && row.cells.size() + 1 == layout_.width);
        };
        const auto isHeader = [&](const NumberedRow& row) {
            return fits(row) && (numbersIn(row.cells) == 0 || isNumberedHeader(row.cells));
        };
        const auto isOfUnits = [](const NumberedRow& row) {
            return std::ranges::all_of(row.cells, [](const std::string& cell) {
                return cell.size() <= 3 || cell.starts_with('(') || cell.starts_with('[') ||
                       parseUnit(cell);
            });
        };
        // Any comment may have an x and a y among its words, so it must also fit.
        auto header =
            std::find_if(headings_.rbegin(), headings_.rend(), [&](const NumberedRow& row) {
                return namesXAndY(row.cells) && (!row.isComment || fits(row));
            });
        if (header == headings_.rend()) {
            header = std::find_if(headings_.rbegin(), headings_.rend(), isHeader);
            if (header == headings_.rend()) return;
            const auto above = std::next(header);
            if (above != headings_.rend() && !above->isComment && isHeader(*above) &&
                isOfUnits(*header))
                header = above;
        }
        layout_.names = header->cells;
        layout_.headerLine = header->line;
        if (header != headings_.rbegin() && !std::prev(header)->isComment &&
            numbersIn(std::prev(header)->cells) == 0) {
            layout_.units = std::prev(header)->cells;
            layout_.unitsLine = std::prev(header)->line;
        }
        // R gives its column of row numbers no place in the header.
        if (fits(*header) && layout_.names.size() < layout_.width)
            layout_.names.insert(layout_.names.begin(), "");
    }

    [[nodiscard]] bool hasIndexColumn() const {
        const auto isFirstName = [this](const char* name) {
            return boost::iequals(layout_.names.front(), name);
        };
        return !layout_.names.empty() &&
               std::ranges::any_of(
                   std::array{"", "#", "id", "index", "no", "no.", "row", "Unnamed: 0"},
                   isFirstName);
    }

    TableLayout layout_;
    std::deque<NumberedRow> headings_;  ///< the last few rows above the data
    std::size_t dataRows_ = 0;
    std::vector<std::pair<std::size_t, std::size_t>> vectors_;
    std::vector<std::size_t> numbers_;  ///< the count of numeric cells in each column
    bool countsFromOne_ = false;        ///< the first column is 1, 2, 3 and so on
};

/// Whether the first rows have empty cells between single spaces, and just fill the header so.
bool hasCellsBetweenSpaces(std::string_view text, const TableLayout& layout) {
    bool hasEmpty = false;
    RowReader reader(text, ' ', true);
    for (int rows = 0; rows < kRowsToSniff && reader.next(); ++rows) {
        if (reader.line() < layout.firstDataLine) continue;
        if (reader.cells().size() > layout.names.size() || reader.cells().front().empty())
            return false;
        hasEmpty = hasEmpty || std::ranges::count(reader.cells(), "") > 0;
    }
    return hasEmpty;
}

}  // namespace

std::optional<std::size_t> TableLayout::columnNamed(std::string_view name) const {
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (!isCalled(names[i], name)) continue;
        if (found) refuseLine(headerLine, Text::tr("two columns are named %1").arg(excerpt(name)));
        found = i;
    }
    return found;
}

std::size_t TableLayout::columnChosen(std::string_view choice) const {
    const std::optional<double> number = parseNumber(choice);
    if (number && *number >= 1 && *number <= static_cast<double>(std::max(width, names.size())) &&
        *number == std::floor(*number))
        return static_cast<std::size_t>(*number) - 1;
    if (const std::optional<std::size_t> named =
            choice.empty() ? std::nullopt : columnNamed(choice))
        return *named;
    throw InputError(
        Text::tr("there is no column \"%1\"; allowed: %2").arg(excerpt(choice)).arg(describeAll()));
}

std::string TableLayout::describeAll() const {
    std::string known;
    for (std::size_t i = 0; i < std::min<std::size_t>(width, 20); ++i)
        known += (i > 0 ? ", " : "") + describe(i);
    return known;
}

std::string TableLayout::describe(std::size_t column) const {
    const std::string number = std::to_string(column + 1);
    return column < names.size() && !names[column].empty()
               ? number + " (\"" + excerpt(names[column]) + "\")"
               : number;
}

bool TableLayout::isComment(const Row& row) const {
    const std::string& first = row.front();
    if (!first.starts_with('#') || isErrorValue(first)) return false;
    if (first == "#") return delimiter == ' ' || row.size() == 1;
    return first[1] == ' ' || numbersIn(std::span(row).subspan(1)) < 2;
}

Row TableLayout::uncommented(Row row) const {
    std::string& first = row.front();
    first = std::string(trimmed(
        std::string_view(first).substr(std::min(first.find_first_not_of('#'), first.size()))));
    if (first.empty() && delimiter == ' ') row.erase(row.begin());
    return row;
}

TableLayout sniffLayout(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, const char*>, 9> kOtherKinds{
        {{"<?xml", "XML"},
         {"<svg", "SVG"},
         {"<map", "Tiled XML"},
         {"<!", "HTML"},
         {"{", "JSON"},
         {"[gd_", "Godot"},
         {"%YAML", "Unity YAML"},
         {"return {", "Lua"},
         {"PK\x03\x04", "ZIP"}}};
    for (const auto& [start, kind] : kOtherKinds) {
        if (trimmed(text).starts_with(start))
            throw InputError(Text::tr("this is a %1 file, and no table").arg(kind));
    }
    TableLayout layout = Sniffer(text).layout();
    layout.eachSpaceCounts = layout.delimiter == ' ' && hasCellsBetweenSpaces(text, layout);
    return layout;
}

}  // namespace hillhop
