#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

#include "core/base/vec.hpp"

namespace hillhop {

// The parameters in which a scene holds its log.
inline constexpr std::string_view kLogRowsKey = "log.rows";
inline constexpr std::string_view kLogNameKey = "log.name";

inline constexpr std::size_t kMostLogRows = 2'000'000;

/// One frame of a log.
struct LogRow {
    static constexpr std::size_t kWidth = 5;
    static constexpr Interval kPlaces{-1e8, 1e8};
    static constexpr Interval kVelocities{-1e9, 1e9};

    Vec2 centre{};
    Vec2 velocity{};    ///< px/frame
    bool held = false;  ///< in the step that leads to this frame

    static LogRow of(std::span<const double> cells) {
        return {{cells[0], cells[1]}, {cells[2], cells[3]}, cells[4] != 0};
    }
    [[nodiscard]] std::array<double, kWidth> cells() const {
        return {centre.x, centre.y, velocity.x, velocity.y, held ? 1.0 : 0.0};
    }
};

}  // namespace hillhop
