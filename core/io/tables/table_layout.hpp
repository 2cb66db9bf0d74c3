#pragma once

#include <optional>

#include "core/io/tables/delimited.hpp"

namespace hillhop {

/// How a table is laid out, as its first rows show it. Columns count from 0.
struct TableLayout {
    char delimiter = ',';
    /// The name of each column, or nothing if there is no header.
    Row names{};
    std::size_t headerLine = 0;
    /// The row between the header and the data, which may give each column its unit.
    Row units{};
    std::size_t unitsLine = 0;
    bool eachSpaceCounts = false;  ///< as in Tracker's tables, where two spaces hold an empty cell
    std::size_t firstDataLine = 0;
    std::size_t width = 0;  ///< of the widest of the first rows of data
    /// The columns that have a number in at least half of those rows, except a column of row
    /// numbers.
    std::vector<std::size_t> numeric{};

    /// The column with this name, in any letter case and with any unit after it, as in "X (px)".
    /// Throws an InputError if there are two.
    [[nodiscard]] std::optional<std::size_t> columnNamed(std::string_view name) const;
    /// The column with this name or this number from 1. Throws an InputError if there is none.
    [[nodiscard]] std::size_t columnChosen(std::string_view choice) const;
    /// As in `2 ("distance")`, counting from 1.
    [[nodiscard]] std::string describe(std::size_t column) const;
    /// The first few columns, for a message.
    [[nodiscard]] std::string describeAll() const;

    /// Whether a row is a comment. A row that begins with # may be data, as in `#1,0,400` or
    /// `#N/A,300`.
    [[nodiscard]] bool isComment(const Row& row) const;
    /// A comment's cells, without the # that opens it.
    [[nodiscard]] Row uncommented(Row row) const;
};

/// Throws an InputError if no row has two numbers.
TableLayout sniffLayout(std::string_view text);

}  // namespace hillhop
