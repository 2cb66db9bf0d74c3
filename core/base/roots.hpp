#pragma once

#include <functional>

#include "core/base/vec.hpp"

namespace hillhop {

/// A function's argument and its value there.
struct Probe {
    double at = 0;
    double value = 0;
};

Interval narrowBracket(const std::function<double(double)>& function, Probe low, Probe high);

/// Narrows a change of sign between `low.at` and `high.at` down to rounding. Allocates nothing.
template <class Function>
Interval bracketRoot(const Function& function, Probe low, Probe high) {
    return narrowBracket(std::cref(function), low, high);
}

}  // namespace hillhop
