#pragma once

#include <algorithm>
#include <cmath>

#include "core/base/vec.hpp"

namespace hillhop {

/// `value` with only the decimals that `resolution` can tell apart, so a drag gives 31.5 and not
/// 31.497326.
inline double roundedToward(double value, double resolution) {
    const double perUnit = std::pow(10.0, std::max(0.0, -std::floor(std::log10(resolution))));
    return std::round(value * perUnit) / perUnit + 0.0;
}

inline Vec2 roundedToward(Vec2 point, double resolution) {
    return {roundedToward(point.x, resolution), roundedToward(point.y, resolution)};
}

}  // namespace hillhop
