#include "core/params/point_list.hpp"

namespace hillhop {

namespace {

std::vector<double> cellsOf(std::span<const Vec2> points) {
    std::vector<double> cells;
    cells.reserve(2 * points.size());
    for (const Vec2 point : points) cells.insert(cells.end(), {point.x, point.y});
    return cells;
}

}  // namespace

Rows rowsOf(std::span<const Vec2> points) {
    return {2, cellsOf(points)};
}

std::size_t countLeftOf(const Rows& points, double x) {
    std::size_t first = 0;
    for (std::size_t end = points.size(); first < end;) {
        const std::size_t middle = (first + end) / 2;
        points[middle][0] < x ? first = middle + 1 : end = middle;
    }
    return first;
}

Rows overdrawn(const Rows& points, std::span<const Vec2> stroke) {
    constexpr double kMargin = 1e-3;
    const std::size_t first = countLeftOf(points, stroke.front().x - kMargin);
    const std::size_t end = countLeftOf(points, stroke.back().x + kMargin);
    return points.spliced(first, end - first, cellsOf(stroke));
}

}  // namespace hillhop
