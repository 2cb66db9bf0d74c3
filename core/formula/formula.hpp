#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace hillhop {

/// An expression in x, as it was typed. `readFormula` makes one.
struct Formula {
    static constexpr std::size_t kMostCharacters = 1000;
    static constexpr std::size_t kMostCoefficients = 32;

    std::string text;
    std::vector<std::string> names{};  ///< of its coefficients, sorted

    bool operator==(const Formula&) const = default;
};

}  // namespace hillhop
