#pragma once

#include "core/io/logs/log_table.hpp"

namespace hillhop {

/// Reads a log that a game may still be writing. A last line with no end waits.
class GrowingLog {
public:
    GrowingLog(std::filesystem::path path, LogChoices choices)
        : path_(std::move(path)), choices_(std::move(choices)) {}

    /// Reads all of the file. Throws an InputError.
    LogTable readAll();
    /// The log with the rows that have been added, which alone are read. Nothing if the file has
    /// changed otherwise, or has doubled since `readAll`, and so may show more of its ball.
    std::optional<Log> readNew();

private:
    /// Picks the row from which the next read begins. `text` is what `table` was read from, and its
    /// data begins at `offset` of the file and at `frame` of the log.
    void anchorIn(const LogTable& table, std::string_view text, std::size_t offset,
                  FrameIndex frame);

    std::filesystem::path path_;
    LogChoices choices_;
    LogChoices settled_;  ///< with nothing left to work out
    std::string heading_;
    Log log_;
    std::size_t wholeRows_ = 0;
    std::optional<std::size_t> anchorOffset_;
    FrameIndex anchorFrame_ = 0;
};

}  // namespace hillhop
