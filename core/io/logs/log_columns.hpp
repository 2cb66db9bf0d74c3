#pragma once

#include <span>

#include "core/io/tables/table_layout.hpp"
#include "core/params/quantity.hpp"

namespace hillhop {

/// Which columns of a table a log is read from, counting from 0.
struct LogColumns {
    std::optional<std::size_t> time{};  ///< with none, each row is a frame
    std::optional<std::size_t> x{};     ///< with none, the ball only rises and falls
    std::size_t y = 0;
    std::optional<std::size_t> vx{};
    std::optional<std::size_t> vy{};
    std::optional<std::size_t> held{};

    bool operator==(const LogColumns&) const = default;
};

/// Finds the columns by their names, and adds a note if there is a choice. Throws an InputError if
/// none is y.
LogColumns logColumnsByHeader(const TableLayout& layout, std::vector<Text>& notes);
/// T, X, Y and perhaps VX, VY and HELD, each by its name or its number from 1. All but Y may be
/// empty.
LogColumns logColumnsChosen(const TableLayout& layout, std::span<const std::string> choices);

/// The unit that a column's name or the row of units gives it, if any. A column of frame numbers is
/// in frames. Throws an InputError for a unit that is unknown, or is not of this dimension.
std::optional<CompoundUnit> unitOfColumn(const TableLayout& layout, std::size_t column,
                                         Dimension dimension);

}  // namespace hillhop
