#pragma once

#include <filesystem>

#include "core/io/tables/table_rows.hpp"
#include "core/sim/timeline/log.hpp"

namespace hillhop {

/// Which columns of a table a log is read from, counting from 0.
struct LogColumns {
    std::size_t time = 0;  ///< in seconds, unless its header says frames or milliseconds
    std::size_t x = 0;
    std::size_t y = 0;
    std::optional<std::size_t> vx{};
    std::optional<std::size_t> vy{};
    std::optional<std::size_t> held{};

    bool operator==(const LogColumns&) const = default;
};

struct LogChoices {
    TableAxes axes{};
    /// T, X, Y and perhaps VX, VY and HELD, each by its name or by its number from 1. One of the
    /// last three may be empty. With none, the header decides.
    std::vector<std::string> columns{};
    double frameMillis = 30;
};

struct LogTable {
    Log log;
    LogColumns columns;
    std::vector<Text> notes{};  ///< of what was guessed or left out
    /// The time between rows in ms, if they are evenly spaced and not one frame apart.
    std::optional<double> ownFrameMillis{};
    std::vector<double> rowTimes{};  ///< in frames, from 0
};

/// Throws an InputError if `text` contains no digit.
void refuseEmptyLog(std::string_view text);

/// Throws an InputError that names the line. The log has no name.
LogTable parseLogTable(std::string_view text, const LogChoices& choices = {});

/// Reads a log from a file, which its errors name.
LogTable loadLogTable(const std::filesystem::path& path, const LogChoices& choices = {});

/// The name that a log from this file has.
std::string logNameOf(const std::filesystem::path& path);

/// Where to put the floor under a filmed ball, since a log records no ground.
enum class LogFloor { OfScene, AtZero, UnderLowestPlace };

/// Makes the ground flat at `floor`, with heights counted from it.
void layFloor(Scene& scene, const Log& log, LogFloor floor);

/// A hint if the log was plainly read at the wrong scale for this scene. With `yUp`, also if it
/// begins nowhere near the ground.
std::optional<Text> hintAtPlacing(const Log& log, Scene scene, bool yUp);

}  // namespace hillhop
