#pragma once

#include <array>
#include <optional>

#include "core/base/vec.hpp"

// Truncated Taylor series, built up one term at a time.
namespace hillhop {

inline constexpr std::size_t kSeriesTerms = 16;
using Series = std::array<double, kSeriesTerms>;

/// Term `n` of a · b, counting only the terms of `a` from `first` to `last`.
inline double productTerm(const Series& a, const Series& b, std::size_t n, std::size_t first,
                          std::size_t last) {
    // Two accumulators halve the chain of dependent additions. They start at −0, the exact additive
    // identity, so the compiler can drop the first addition.
    double even = -0.0;
    double odd = -0.0;
    std::size_t j = first;
    for (; j < last; j += 2) {
        even += a[j] * b[n - j];
        odd += a[j + 1] * b[n - j - 1];
    }
    if (j == last) even += a[j] * b[n - j];
    return even + odd;
}

inline double productTerm(const Series& a, const Series& b, std::size_t n) {
    return productTerm(a, b, n, 0, n);
}

/// Term `n` of a², less the two products that have a[0] in them. `n` is above 0.
inline double innerSquareTerm(const Series& a, std::size_t n) {
    return 2 * productTerm(a, a, n, 1, (n - 1) / 2) + (n % 2 == 0 ? square(a[n / 2]) : -0.0);
}

/// The powers of a number, with which any series is evaluated there.
class Powers {
public:
    explicit Powers(double x) {
        powers_[0] = 1;
        powers_[1] = x;
        for (std::size_t n = 2; n < kSeriesTerms; ++n)
            powers_[n] = powers_[n / 2] * powers_[n - n / 2];
    }

    [[nodiscard]] double of(const Series& series) const {
        std::array<double, 4> sums{};
        for (std::size_t n = 0; n < kSeriesTerms; n += 4) {
            for (std::size_t lane = 0; lane < 4; ++lane)
                sums[lane] += series[n + lane] * powers_[n + lane];
        }
        return (sums[0] + sums[2]) + (sums[1] + sums[3]);
    }

private:
    Series powers_;
};

/// Where `sign` · series + `margin` first falls below 0, if it does so between 0 and `end`.
std::optional<double> firstDip(const Series& series, double sign, double margin, double end);

}  // namespace hillhop
