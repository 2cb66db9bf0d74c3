#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hillhop {

/// Reads the rows of a CSV-like text one at a time. A space as the delimiter stands for any run of
/// spaces. Blank rows and those that begin with # are passed over.
class RowReader {
public:
    RowReader(std::string_view text, char delimiter) : rest_(text), delimiter_(delimiter) {}

    /// Returns false at the end. Throws an InputError for a quote that is never closed.
    bool next();
    /// The row's cells: trimmed, without their quotes, and without empty ones at the end.
    [[nodiscard]] const std::vector<std::string>& cells() const { return cells_; }
    /// Where the row begins, counting from 1.
    [[nodiscard]] std::size_t line() const { return line_; }

private:
    void readRow();
    void readQuoted(std::string& cell);

    std::string_view rest_;
    char delimiter_;
    std::size_t line_ = 0;
    std::size_t nextLine_ = 1;
    std::vector<std::string> cells_;
};

}  // namespace hillhop
