#pragma once

#include <span>
#include <vector>

#include "core/base/vec.hpp"
#include "core/params/rows.hpp"

// Lists of [x, y] that are sorted by x.
namespace hillhop {

Rows rowsOf(std::span<const Vec2> points);

/// How many of the points lie left of `x`.
std::size_t countLeftOf(const Rows& points, double x);

/// `points` with `stroke`, which is sorted by x, in place of those that it passes over.
Rows overdrawn(const Rows& points, std::span<const Vec2> stroke);

}  // namespace hillhop
