#include "core/io/terrain_table.hpp"

#include <cctype>
#include <map>

#include "core/io/delimited.hpp"
#include "core/io/text_file.hpp"
#include "core/params/param.hpp"
#include "core/params/point_list.hpp"
#include "core/terrain/point_terrain.hpp"
#include "core/text/errors.hpp"
#include "core/text/numbers.hpp"
#include "core/text/words.hpp"

namespace hillhop {
namespace {

using Row = std::vector<std::string>;

/// Titles and the header are looked for in this many rows.
constexpr int kRowsToSniff = 100;

[[noreturn]] void refuseLine(std::size_t line, const Text& problem) {
    throw InputError(Text::tr("line %1: %2").arg(static_cast<double>(line)).arg(problem));
}

/// The number in a cell, with either decimal mark and either minus sign.
std::optional<double> numberIn(std::string cell) {
    if (cell.starts_with("−")) cell.replace(0, std::string_view("−").size(), 1, '-');
    std::ranges::replace(cell, ',', '.');
    return parseNumber(cell);
}

std::vector<std::size_t> numericColumns(const Row& row) {
    std::vector<std::size_t> columns;
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (numberIn(row[i])) columns.push_back(i);
    }
    return columns;
}

/// A comma also splits "1,5;2,5" into numbers, so it is tried after those that cannot be marks.
char sniffDelimiter(std::string_view text) {
    for (const char delimiter : {'\t', ';', '|', ',', ' '}) {
        RowReader reader(text, delimiter);
        for (int row = 0; row < kRowsToSniff && reader.next(); ++row) {
            if (numericColumns(reader.cells()).size() >= 2) return delimiter;
        }
    }
    throw InputError(Text::tr(
        "no row has two numbers; allowed: x and y, with a comma, semicolon or tab between"));
}

/// "X (px)" is named x.
std::optional<std::size_t> columnNamed(const Row& row, char name, std::size_t line) {
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < row.size(); ++i) {
        const std::string_view word =
            trimmed(std::string_view(row[i]).substr(0, row[i].find_first_of("([")));
        if (word.size() != 1 || std::tolower(static_cast<unsigned char>(word[0])) != name) continue;
        if (found) refuseLine(line, Text::tr("two columns are named %1").arg(word));
        found = i;
    }
    return found;
}

struct Layout {
    std::size_t x = 0;
    std::size_t y = 1;
    std::size_t firstLine = 0;           ///< of the points
    std::optional<std::size_t> width{};  ///< of the header
};

/// With no names, x and y are the first two columns that have a number in at least half the rows.
/// One row alone could have a gap or a slip, and a later column would be taken without a word.
class ColumnTally {
public:
    void count(const std::vector<std::size_t>& numeric) {
        for (const std::size_t column : numeric) numbers_[column] += 1;
        rows_ += numeric.empty() ? 0 : 1;
    }

    [[nodiscard]] Layout layoutFrom(std::size_t firstLine) const {
        std::vector<std::size_t> columns;
        for (const auto& [column, numbers] : numbers_) {
            if (2 * numbers >= rows_) columns.push_back(column);
        }
        return columns.size() >= 2 ? Layout{columns[0], columns[1], firstLine}
                                   : Layout{.firstLine = firstLine};
    }

private:
    std::map<std::size_t, int> numbers_;
    int rows_ = 0;
};

Layout sniffLayout(std::string_view text, char delimiter) {
    std::optional<std::size_t> firstLine;
    ColumnTally tally;
    RowReader reader(text, delimiter);
    for (int count = 0; count < kRowsToSniff && reader.next(); ++count) {
        const Row& row = reader.cells();
        const auto x = columnNamed(row, 'x', reader.line());
        const auto y = columnNamed(row, 'y', reader.line());
        if (x && y && !(firstLine && *firstLine + 1 < reader.line()))
            return {*x, *y, reader.line() + 1, row.size()};
        const std::vector<std::size_t> numeric = numericColumns(row);
        // A row that opens with a number is a point, even if a faulty one.
        const bool isPoint =
            numeric.size() >= 2 || (row.size() >= 2 && !numeric.empty() && numeric[0] == 0);
        if (isPoint && !firstLine) firstLine = reader.line();
        if (firstLine) tally.count(numeric);
    }
    return tally.layoutFrom(firstLine.value_or(0));
}

/// Notes the decimal marks of a table, since "1,000" may be one or a thousand.
class Marks {
public:
    explicit Marks(char delimiter) : commaIsDecimal_(delimiter == ';') {}

    void note(const std::string& cell, std::size_t line) {
        const std::size_t mark = cell.find_first_of(".,");
        if (mark == std::string::npos) return;
        (cell[mark] == ',' ? commaLine_ : pointLine_) = line;
        const bool couldGroup = cell.size() - mark == 4 && mark <= 4 && !cell.starts_with('0') &&
                                !cell.starts_with("-0");
        commaIsDecimal_ = commaIsDecimal_ || (cell[mark] == ',' && !couldGroup);
        if (commaLine_ > 0 && pointLine_ > 0)
            refuseLine(line, Text::tr("the table has both decimal points and decimal commas"));
    }

    void check() const {
        if (commaLine_ > 0 && !commaIsDecimal_)
            refuseLine(
                commaLine_,
                Text::tr(
                    "the comma could mark decimals or thousands; write the numbers with a point"));
    }

private:
    bool commaIsDecimal_;
    std::size_t commaLine_ = 0;
    std::size_t pointLine_ = 0;
};

void checkOrder(const std::vector<Vec2>& points, double x, std::size_t line) {
    if (points.size() == kMostPoints)
        refuseLine(line, Text::tr("there are too many points; allowed: 1,000,000"));
    if (points.empty()) return;
    const double step = x - points.back().x;
    if (std::abs(step) < kClosestPoints)
        refuseLine(line, Text::tr("x repeats that of the point before it"));
    if (points.size() > 1 && step * (points[1].x - points[0].x) < 0) {
        refuseLine(line, Text::tr("x doubles back; it must only rise or only fall"));
    }
}

}  // namespace

Rows parseTerrainTable(std::string_view text, const TableAxes& axes) {
    const char delimiter = sniffDelimiter(text);
    const Layout layout = sniffLayout(text, delimiter);
    const Param coordinate{.unit = Unit::Pixels, .valid = kPointRange};
    Marks marks(delimiter);
    std::vector<Vec2> points;
    for (RowReader reader(text, delimiter); reader.next();) {
        const Row& row = reader.cells();
        const std::size_t line = reader.line();
        const bool isUnits = points.empty() && numericColumns(row).empty();
        if (line < layout.firstLine || isUnits) continue;
        if (delimiter == ',' && layout.width && row.size() > *layout.width &&
            numberIn(row.back())) {
            refuseLine(line, Text::tr("there are more numbers than the header has columns; decimal "
                                      "commas need semicolons between columns"));
        }
        const auto read = [&](std::size_t column, double scale) {
            if (column >= row.size() || row[column].empty())
                refuseLine(line, Text::tr("a point needs both x and y"));
            const std::optional<double> number = numberIn(row[column]);
            if (!number)
                refuseLine(line, Text::tr("\"%1\" is not a number").arg(excerpt(row[column])));
            if (!kPointRange.contains(*number * scale)) {
                refuseLine(line, Text::tr("%1 is out of range; allowed: %2")
                                     .arg(*number * scale)
                                     .arg(coordinate.allowed()));
            }
            marks.note(row[column], line);
            return *number * scale + 0.0;
        };
        const Vec2 point{read(layout.x, axes.scale),
                         read(layout.y, axes.yUp ? -axes.scale : axes.scale)};
        checkOrder(points, point.x, line);
        points.push_back(point);
    }
    marks.check();
    if (points.empty()) throw InputError(Text::tr("the ground needs at least one point"));
    if (points.front().x > points.back().x) std::ranges::reverse(points);
    return rowsOf(points);
}

Rows loadTerrainTable(const std::filesystem::path& path, const TableAxes& axes) {
    return within(path.string(),
                  [&] { return parseTerrainTable(decodeText(readFile(path)), axes); });
}

std::string formatTerrainTable(const Rows& points, const TableAxes& axes) {
    std::string text = "x,y\n";
    for (std::size_t i = 0; i < points.size(); ++i) {
        appendExact(text, points[i][0] / axes.scale);
        text += ',';
        appendExact(text, points[i][1] / (axes.yUp ? -axes.scale : axes.scale));
        text += '\n';
    }
    return text;
}

}  // namespace hillhop
