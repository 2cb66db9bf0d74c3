#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/text.hpp"

namespace hillhop {

using Row = std::vector<std::string>;

/// Reads the rows of a CSV-like text one at a time. A space as the delimiter stands for any run of
/// spaces. Blank rows are passed over.
class RowReader {
public:
    /// The column limit of a spreadsheet.
    static constexpr std::size_t kMostColumns = 16384;

    RowReader(std::string_view text, char delimiter) : rest_(text), delimiter_(delimiter) {}

    /// Returns false at the end. Throws an InputError for a quote that is never closed, and for too
    /// many columns.
    bool next();
    /// The row's cells: trimmed, without their quotes, and without empty ones at the end.
    [[nodiscard]] const Row& cells() const { return cells_; }
    /// The line on which the row begins, counting from 1.
    [[nodiscard]] std::size_t line() const { return line_; }

private:
    void readRow();
    void readQuoted(std::string& cell);

    std::string_view rest_;
    char delimiter_;
    std::size_t line_ = 0;
    std::size_t nextLine_ = 1;
    Row cells_;
};

}  // namespace hillhop
