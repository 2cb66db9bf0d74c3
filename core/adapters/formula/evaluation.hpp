#pragma once

#include <functional>
#include <span>
#include <string_view>

#include "core/params/formula.hpp"

namespace hillhop {

/// Throws a FormulaError for a mistake, and an InputError if hillhop was built without muParser.
Formula readFormula(std::string_view text);

/// Maps x to y. A function and its copies are for one thread only.
using Function = std::function<double(double)>;

/// `coefficients` has a value for each of the formula's names.
Function functionOf(const Formula& formula, std::span<const double> coefficients);

/// Throws an InputError if hillhop was built without muParser.
void requireFormulas();

}  // namespace hillhop
