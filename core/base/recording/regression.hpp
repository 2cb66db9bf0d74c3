#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/vec.hpp"

namespace hillhop {

/// A measured number, with its standard error.
struct Estimate {
    double value = 0;
    double error = 0;
};

/// The lower median, or 0 of no values.
double medianOf(std::vector<double> values);

/// One observation of `result` = `terms` · coefficients.
struct Equation {
    Vec2 terms{};
    double result = 0;
    double error = 1;  ///< the standard error of `result`

    /// In standard errors.
    [[nodiscard]] double residual(Vec2 coefficients) const {
        return (result - dot(terms, coefficients)) / error;
    }
    [[nodiscard]] bool agreesWith(Vec2 coefficients) const {
        return std::abs(residual(coefficients)) <= 3;
    }
};

struct Regression {
    Vec2 coefficients{};
    Vec2 errors{kInfinity};
    double misfit = 0;     ///< χ², in which no equation counts for over 3 standard errors
    double agreement = 0;  ///< the share of the equations that agree with it

    [[nodiscard]] Estimate operator[](int term) const { return {coefficients[term], errors[term]}; }
    /// Whether chance could not explain by how much this fits better.
    [[nodiscard]] bool beats(const Regression& other) const {
        return misfit < 0.7 * other.misfit && misfit < other.misfit - 16;
    }
};

/// Least squares for the first 0, 1 or 2 terms, among the equations that agree best with each other
/// (RANSAC), so that odd rows do not count. The other coefficients are 0.
Regression regress(std::span<const Equation> equations, int terms);

}  // namespace hillhop
