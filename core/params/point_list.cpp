#include "core/params/point_list.hpp"

#include <ranges>

namespace hillhop {

Rows rowsOf(std::span<const Vec2> points) {
    std::vector<double> cells;
    cells.reserve(2 * points.size());
    for (const Vec2 point : points) cells.insert(cells.end(), {point.x, point.y});
    return {2, std::move(cells)};
}

std::size_t countLeftOf(const Rows& points, double x) {
    const auto rows = std::views::iota(0U, static_cast<unsigned>(points.size()));
    return static_cast<std::size_t>(
        std::ranges::partition_point(rows, [&](unsigned i) { return points[i][0] < x; }) -
        rows.begin());
}

Rows overdrawn(const Rows& points, std::span<const Vec2> stroke) {
    constexpr double kMargin = 1e-3;
    const std::size_t first = countLeftOf(points, stroke.front().x - kMargin);
    const std::size_t end = countLeftOf(points, stroke.back().x + kMargin);
    return points.spliced(first, end - first, rowsOf(stroke).cells());
}

}  // namespace hillhop
