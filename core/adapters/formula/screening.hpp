#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hillhop {

struct Screened {
    std::string text;                ///< for muParser, with every character's place kept
    std::vector<std::string> names;  ///< of the coefficients, sorted
};

/// Finds a formula's names, and throws a FormulaError for what muParser would accept but should
/// not, or would report without a position: assignments, lists, strings, unknown functions and
/// stray brackets.
Screened screen(std::string_view text, std::span<const std::string_view> functions,
                std::span<const std::string_view> constants);

}  // namespace hillhop
