#pragma once

#include <filesystem>

#include "core/io/logs/recording.hpp"
#include "core/io/tables/table_rows.hpp"
#include "core/sim/timeline/log.hpp"

namespace hillhop {

/// A log in a scene's pixels and frames, with how it was read.
struct LogTable {
    Log log;
    std::vector<LogSample> samples;  ///< the file's own rows, which need not be on frames
    LogColumns columns;
    TableAxes axes{};
    double zero = 0;  ///< the scene's y of the table's y = 0
    bool isFilm = false;
    double frameMillis = 30;
    std::optional<double> ownFrameMillis{};  ///< if the log's rate is known
    std::size_t firstDataLine = 0;
    std::vector<Text> notes{};  ///< of what was guessed or left out
};

/// Throws an InputError that names the line. The log has no name.
LogTable parseLogTable(std::string_view text, const LogChoices& choices = {});

/// The text of a log's file. Throws an InputError, which says what to do for a video or a project.
std::string readLogText(const std::filesystem::path& path);

/// Reads a log from a file, which its errors name.
LogTable loadLogTable(const std::filesystem::path& path, const LogChoices& choices = {});

/// The name that a log from this file has.
std::string logNameOf(const std::filesystem::path& path);

}  // namespace hillhop
