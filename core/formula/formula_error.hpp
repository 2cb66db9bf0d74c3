#pragma once

#include <cstddef>

#include "core/text/errors.hpp"

namespace hillhop {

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
