#include "core/io/terrain_table.hpp"

#include <algorithm>

#include "core/io/table_numbers.hpp"
#include "core/io/text_file.hpp"
#include "core/params/point_list.hpp"
#include "core/terrain/point_terrain.hpp"
#include "core/text/errors.hpp"
#include "core/text/numbers.hpp"
#include "core/text/words.hpp"

namespace hillhop {
namespace {

using ColumnPair = std::array<std::size_t, 2>;

std::size_t columnChosen(const TableLayout& layout, const std::string& choice) {
    const std::optional<double> number = parseNumber(choice);
    if (number &&
        Param{.valid = {1, static_cast<double>(layout.width)}, .type = ParamType::Integer}.allows(
            *number))
        return static_cast<std::size_t>(*number) - 1;
    if (const std::optional<std::size_t> named =
            choice.empty() ? std::nullopt : layout.columnNamed(choice))
        return *named;
    std::string known;
    for (std::size_t i = 0; i < std::min<std::size_t>(layout.width, 20); ++i)
        known += (i > 0 ? ", " : "") + layout.describe(i);
    throw InputError(
        Text::tr("there is no column \"%1\"; allowed: %2").arg(excerpt(choice)).arg(known));
}

ColumnPair chooseColumns(const TableLayout& layout, const TerrainChoices& choices,
                         std::optional<Text>& guess) {
    if (choices.columns) {
        const ColumnPair chosen{columnChosen(layout, choices.columns->at(0)),
                                columnChosen(layout, choices.columns->at(1))};
        if (chosen[0] == chosen[1]) throw InputError(Text::tr("x and y cannot be the same column"));
        return chosen;
    }
    const std::optional<std::size_t> x = layout.columnNamed("x");
    const std::optional<std::size_t> y = layout.columnNamed("y");
    if (x && y) return {*x, *y};

    // Where only one has its name, as in "t,x,height", the other is its neighbour.
    const std::vector<std::size_t> numeric =
        layout.numeric.size() >= 2 ? layout.numeric : std::vector<std::size_t>{0, 1};
    auto first = x ? std::ranges::find(numeric, *x) : numeric.begin();
    if (numeric.end() - first < 2) first = numeric.begin();
    const ColumnPair guessed{*first, y && *y != *first ? *y : first[1]};
    guess = Text::tr("x is taken from column %1, and y from column %2")
                .arg(layout.describe(guessed[0]))
                .arg(layout.describe(guessed[1]));
    return guessed;
}

/// Goes through the rows of points, and notes any other row that may be one.
class PointRows {
public:
    PointRows(std::string_view text, const TableLayout& layout, const ColumnPair& columns)
        : layout_(layout), columns_(columns), reader_(text, layout.delimiter) {}

    bool next() {
        while (reader_.next()) {
            const Row& row = reader_.cells();
            const bool isComment = layout_.isComment(row) || isCommentedOut(row);
            if (!isComment && line() >= layout_.firstDataLine) return true;
            const bool isUnderHeader =
                layout_.headerLine > 0 && line() > layout_.headerLine && !isComment;
            if (isUnderHeader || (line() != layout_.headerLine &&
                                  hasCoordinate(isComment ? layout_.uncommented(row) : row))) {
                if (skipped_++ == 0) firstSkipped_ = line();
            }
        }
        return false;
    }

    [[nodiscard]] std::size_t line() const { return reader_.line(); }

    /// x for axis 0, and y for axis 1.
    [[nodiscard]] SpeltNumber number(std::size_t axis) const {
        const Row& row = reader_.cells();
        if (layout_.delimiter == ',' && !layout_.names.empty() &&
            row.size() > layout_.names.size() && speltNumber(row.back())) {
            refuseLine(line(), Text::tr("there are more numbers than the header has columns; "
                                        "decimal commas need semicolons between columns"));
        }
        const std::size_t column = columns_.at(axis);
        if (column >= row.size() || row[column].empty())
            refuseLine(line(), Text::tr("a point needs both x and y"));
        const std::optional<SpeltNumber> number = speltNumber(row[column]);
        if (!number)
            refuseLine(line(), Text::tr("\"%1\" is not a number").arg(excerpt(row[column])));
        return *number;
    }

    void addNote(std::vector<Text>& notes) const {
        if (skipped_ == 0) return;
        const Text note =
            skipped_ == 1
                ? Text::tr("line %1 is left out as a title, a comment or units")
                : Text::tr("line %1 and %2 more are left out as titles, comments or units");
        notes.push_back(
            note.arg(static_cast<double>(firstSkipped_)).arg(static_cast<double>(skipped_ - 1)));
    }

private:
    /// A point such as `#100,410,2`, whose # is in one of its own cells and not in a name.
    [[nodiscard]] bool isCommentedOut(const Row& row) const {
        return std::ranges::min(columns_) == 0 && row.front().starts_with('#') &&
               speltNumber(std::string_view(row.front()).substr(1));
    }

    [[nodiscard]] bool hasCoordinate(const Row& row) const {
        return std::ranges::any_of(columns_, [&](std::size_t column) {
            return column < row.size() && speltNumber(row[column]);
        });
    }

    const TableLayout& layout_;
    ColumnPair columns_;
    RowReader reader_;
    std::size_t skipped_ = 0;
    std::size_t firstSkipped_ = 0;
};

/// The mark that the first number to leave no doubt has, or else the likely one.
char decimalMarkOf(PointRows rows, char delimiter, std::vector<Text>& notes) {
    std::size_t commaLine = 0;
    std::size_t pointLine = 0;
    while (rows.next()) {
        for (const SpeltNumber& number : {rows.number(0), rows.number(1)}) {
            if (number.provenMark != 0) return number.provenMark;
            if (number.doubtfulMark == ',' && commaLine == 0) commaLine = rows.line();
            if (number.doubtfulMark == '.' && pointLine == 0) pointLine = rows.line();
        }
    }
    if (commaLine > 0 && (delimiter != ';' || pointLine > 0))
        refuseLine(
            commaLine,
            Text::tr("the comma could mark decimals or thousands; write the numbers with a point"));
    if (delimiter == ';' && pointLine > 0)
        notes.push_back(Text::tr("line %1: the point is taken to mark decimals, not thousands")
                            .arg(static_cast<double>(pointLine)));
    return commaLine > 0 ? ',' : '.';
}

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

void fitWidth(std::vector<Vec2>& points) {
    if (points.size() < 2) throw InputError(Text::tr("one point has no width to fit"));
    const Vec2 left = points.front();
    const double width = points.back().x - left.x;
    for (Vec2& point : points)
        point = (point - left) / width * TerrainChoices::kFittedWidth + Vec2(0, 400);
}

}  // namespace

TerrainTable parseTerrainTable(std::string_view text, const TerrainChoices& choices) {
    const TableLayout layout = sniffLayout(text);
    std::vector<Text> notes;
    std::optional<Text> guess;
    const ColumnPair columns = chooseColumns(layout, choices, guess);
    PointRows rows(text, layout, columns);
    const char mark = decimalMarkOf(rows, layout.delimiter, notes);

    const auto read = [&](std::size_t axis, double scale) {
        const SpeltNumber number = rows.number(axis);
        if (number.provenMark != 0 && number.provenMark != mark)
            refuseLine(rows.line(),
                       Text::tr("the table has both decimal points and decimal commas"));
        const double value = number.valueWith(mark) * scale + 0.0;
        if (kPointRange.contains(value)) return value;
        refuseLine(rows.line(),
                   Text::tr("%1 is out of range; allowed: %2")
                       .arg(value)
                       .arg(Param{.unit = Unit::Pixels, .valid = kPointRange}.allowed()));
    };
    const auto [yUp, scale] = choices.axes;
    std::vector<Vec2> points;
    while (rows.next()) {
        const Vec2 point{read(0, scale), read(1, yUp ? -scale : scale)};
        checkOrder(points, point.x, rows.line());
        points.push_back(point);
    }
    rows.addNote(notes);

    if (points.empty()) throw InputError(Text::tr("the ground needs at least one point"));
    if (points.front().x > points.back().x) std::ranges::reverse(points);
    if (choices.fit) fitWidth(points);
    return {rowsOf(points), columns, std::move(guess), std::move(notes)};
}

TerrainTable loadTerrainTable(const std::filesystem::path& path, const TerrainChoices& choices) {
    return within(path.string(),
                  [&] { return parseTerrainTable(decodeText(readFile(path)), choices); });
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
