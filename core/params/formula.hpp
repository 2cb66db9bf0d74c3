#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/errors.hpp"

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

/// A mistake in a formula, with its place.
class FormulaError : public InputError {
public:
    /// The mistake covers `length` characters from `offset`, which counts from 0.
    FormulaError(std::size_t offset, std::size_t length, const Text& problem)
        : InputError(
              Text::tr("character %1: %2").arg(static_cast<double>(offset + 1)).arg(problem)),
          offset_(offset),
          length_(length) {}

    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[nodiscard]] std::size_t length() const { return length_; }

private:
    std::size_t offset_;
    std::size_t length_;
};

}  // namespace hillhop
