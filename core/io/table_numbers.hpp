#pragma once

#include <optional>
#include <string_view>

namespace hillhop {

/// A number as a table spells it: with either decimal mark, either minus sign, and perhaps with its
/// digits in groups.
struct SpeltNumber {
    double value = 0;  ///< if a lone mark is the decimal one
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

}  // namespace hillhop
