#include "core/io/tables/terrain_table.hpp"

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/base/numbers.hpp"
#include "core/ground/heights/point_terrain.hpp"
#include "core/io/text_file.hpp"
#include "core/params/point_list.hpp"

namespace hillhop {
namespace {

using ColumnPair = std::array<std::size_t, 2>;

ColumnPair chooseColumns(const TableLayout& layout, const TerrainChoices& choices,
                         std::optional<Text>& guess) {
    if (choices.columns) {
        const ColumnPair chosen{layout.columnChosen(choices.columns->at(0)),
                                layout.columnChosen(choices.columns->at(1))};
        if (chosen[0] == chosen[1]) throw InputError(Text::tr("x and y cannot be the same column"));
        return chosen;
    }
    const std::optional<std::size_t> x = layout.columnNamed("x");
    const std::optional<std::size_t> y = layout.columnNamed("y");
    if (x && y) return {*x, *y};

    // If only x or y is named, as in "t,x,height", the other is its neighbour.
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
    TableRows rows(text, layout, {columns[0], columns[1]}, notes);

    const auto read = [&](std::size_t axis, double scale) {
        const std::optional<double> number = rows.number(columns.at(axis));
        if (!number) refuseLine(rows.line(), Text::tr("a point needs both x and y"));
        return rows.checkedPlace(*number * scale, kPointRange);
    };
    const auto [yUp, scale] = choices.axes;
    std::vector<Vec2> points;
    while (rows.next()) {
        const Vec2 point{read(0, scale), read(1, yUp ? -scale : scale)};
        checkOrder(points, point.x, rows.line());
        points.push_back(point);
    }
    rows.noteSkipped(notes);

    if (points.empty()) throw InputError(Text::tr("the ground needs at least one point"));
    if (points.front().x > points.back().x) std::ranges::reverse(points);
    if (choices.fit) fitWidth(points);
    return {rowsOf(points), columns, std::move(guess), std::move(notes)};
}

TerrainTable loadTerrainTable(const std::filesystem::path& path, const TerrainChoices& choices) {
    return within(pathName(path),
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
