#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>

#include "core/base/recording/arc.hpp"
#include "core/params/rows.hpp"
#include "core/sim/model/frame.hpp"

namespace hillhop {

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

/// A recorded path, with a LogRow for each frame from 0. Copies share the rows.
struct Log {
    std::string name;  ///< of its file
    Rows rows{LogRow::kWidth, {}};
    /// The file's own rows, if several fall in each frame. Faults are looked for in these. They are
    /// not saved.
    Rows finer{LogRow::kWidth, {}};
    double rowsPerFrame = 1;

    [[nodiscard]] LogRow at(FrameIndex frame) const {
        return LogRow::of(rows[static_cast<std::size_t>(frame)]);
    }
    [[nodiscard]] FrameIndex lastFrame() const { return static_cast<FrameIndex>(rows.size()) - 1; }

    bool operator==(const Log& other) const { return name == other.name && rows == other.rows; }
};

/// The centres in the rows of a log, which must outlive the result.
Positions positionsOf(const Rows& rows);

}  // namespace hillhop
