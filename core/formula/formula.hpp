#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace hillhop {

/// An expression in x, as it was typed. `readFormula` makes one.
struct Formula {
    static constexpr std::size_t kMostCharacters = 1000;
    static constexpr std::size_t kMostCoefficients = 32;

    std::string text;
    std::vector<std::string> names{};  ///< of its coefficients, sorted

    /// Whether the name is e, π or x unless a scene gives it a value.
    static bool isPredefined(std::string_view name) {
        return name == "e" || name == "PI" || name == "X";
    }

    bool operator==(const Formula&) const = default;
};

}  // namespace hillhop
