#pragma once

#include "core/io/logs/log_columns.hpp"
#include "core/sim/timeline/log_samples.hpp"

namespace hillhop {

/// How to read a log. What is left empty is worked out from the file.
struct LogChoices {
    static constexpr Interval kRates{0.1, 1e6};

    std::optional<bool> yUp{};
    std::optional<double> scale{};       ///< px for each unit of the table
    std::vector<std::string> columns{};  ///< as for `logColumnsChosen`
    std::optional<double> timeUnit{};    ///< in ms
    std::optional<double> rate{};        ///< in Hz, of a table with no times

    // These are of the scene that the log is for.
    double frameMillis = 30;
    bool keepsFrames = false;  ///< the log goes on the scene's frames, whatever its own step
    bool hasGround = false;    ///< the user has given some
    double metre = 100;
    double zero = 400;
};

/// The rows of a log, as its file has them.
struct Recording {
    /// Times are from 0, in ms if it `isTimed` and else in frames. Places are in the unit of the
    /// column y, and velocities in that for each unit of time.
    std::vector<LogSample> samples;
    LogColumns columns;
    bool isTimed = false;
    bool isInSeconds = false;
    std::optional<CompoundUnit> unit{};  ///< of y, if the file says
    std::size_t firstDataLine = 0;
    std::vector<Text> notes{};  ///< of what was guessed or left out
};

/// Throws an InputError if `text` contains no digit.
void refuseEmptyLog(std::string_view text);

/// Throws an InputError that names the line.
Recording readRecording(std::string_view text, const LogChoices& choices);

}  // namespace hillhop
