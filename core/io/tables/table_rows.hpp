#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/base/vec.hpp"
#include "core/io/tables/table_layout.hpp"

namespace hillhop {

/// A number as a table spells it: with either decimal mark, either minus sign, and perhaps with its
/// digits in groups.
struct SpeltNumber {
    double value = 0;  ///< taking a lone mark as the decimal mark
    /// The decimal mark that this spelling proves the table to have, or 0.
    char provenMark = 0;
    /// The mark in a number such as 1,200, which could also be that of thousands, or 0.
    char doubtfulMark = 0;
    double valueIfGrouped = 0;

    [[nodiscard]] double valueWith(char decimalMark) const {
        return doubtfulMark != 0 && doubtfulMark != decimalMark ? valueIfGrouped : value;
    }
};

std::optional<SpeltNumber> speltNumber(std::string_view cell);

/// How a table's numbers relate to the scene's.
struct TableAxes {
    static constexpr Interval kScales{1e-6, 1e6};

    bool yUp = false;
    double scale = 1;  ///< px for each unit of the table
};

/// Goes through a table's rows of data, and reads the numbers in some of its columns. What it
/// refuses is an InputError that names the line.
class TableRows {
public:
    /// Looks ahead for the decimal mark, and adds to `notes` if that is in doubt.
    TableRows(std::string_view text, const TableLayout& layout, std::vector<std::size_t> columns,
              std::vector<Text>& notes);

    /// The row of units is in use, and so is not noted as left out.
    void obeyUnits() { obeyedLine_ = layout_.unitsLine; }

    /// Returns false at the end.
    bool next();
    [[nodiscard]] std::size_t line() const { return reader_.line(); }
    /// A cell of the current row. Empty beyond the end of the row.
    [[nodiscard]] std::string_view cell(std::size_t column) const;
    /// Nothing if the cell is empty.
    [[nodiscard]] std::optional<double> number(std::size_t column) const;
    /// Returns the coordinate `value`. Throws an InputError if it is outside `range`.
    [[nodiscard]] double checkedPlace(double value, Interval range) const;

    /// Says which rows were passed over that may have been data.
    void noteSkipped(std::vector<Text>& notes) const;

private:
    [[nodiscard]] std::optional<SpeltNumber> spelt(std::size_t column) const;
    [[nodiscard]] char findDecimalMark(std::vector<Text>& notes) const;
    [[nodiscard]] bool isCommentedOut(const Row& row) const;
    [[nodiscard]] bool hasNumber(const Row& row) const;

    const TableLayout& layout_;
    std::vector<std::size_t> columns_;
    RowReader reader_;
    std::size_t obeyedLine_ = 0;
    std::size_t skipped_ = 0;
    std::size_t firstSkipped_ = 0;
    char decimalMark_ = '.';
};

}  // namespace hillhop
