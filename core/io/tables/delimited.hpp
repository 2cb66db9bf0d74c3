#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/text.hpp"

namespace hillhop {

using Row = std::vector<std::string>;

/// Reads the rows of a CSV-like text one at a time. Blank rows are passed over. A vector such as
/// `(1, 2)` gives a cell for each of its numbers.
class RowReader {
public:
    /// The column limit of a spreadsheet.
    static constexpr std::size_t kMostColumns = 16384;

    /// A space as the delimiter stands for any run of spaces, unless `eachSpaceCounts`.
    RowReader(std::string_view text, char delimiter, bool eachSpaceCounts = false)
        : rest_(text), delimiter_(delimiter), eachSpaceCounts_(eachSpaceCounts) {}

    /// Returns false at the end. Throws an InputError for a quote that is never closed, and for too
    /// many columns.
    bool next();
    /// The row's cells: trimmed, without their quotes, and without empty ones at the end.
    [[nodiscard]] const Row& cells() const { return cells_; }
    /// How many cells the row has, with the empty ones at its end.
    [[nodiscard]] std::size_t width() const { return width_; }
    /// The first cell of each vector in the row, and how many it has.
    [[nodiscard]] const std::vector<std::pair<std::size_t, std::size_t>>& vectors() const {
        return vectors_;
    }
    /// The line on which the row begins, counting from 1.
    [[nodiscard]] std::size_t line() const { return line_; }

private:
    void readRow();
    void readQuoted(std::string& cell);
    void add(std::string_view cell);

    std::string_view rest_;
    char delimiter_;
    bool eachSpaceCounts_;
    std::size_t width_ = 0;
    std::vector<std::pair<std::size_t, std::size_t>> vectors_;
    std::size_t line_ = 0;
    std::size_t nextLine_ = 1;
    Row cells_;
};

}  // namespace hillhop
