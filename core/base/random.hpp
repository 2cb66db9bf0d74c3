#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace hillhop {

/// Random numbers that can be read in any order, and are the same with every standard library.
class RandomTable {
public:
    /// Tables of one seed with different `stream`s are unrelated.
    constexpr RandomTable(std::uint64_t seed, std::uint64_t stream)
        : key_(mix(mix(seed) + stream)) {}

    /// The number at `place`, from 0 up to but not including 1.
    [[nodiscard]] constexpr double operator[](std::int64_t place) const {
        return static_cast<double>(mix(key_ + kStride * static_cast<std::uint64_t>(place)) >> 11U) *
               0x1p-53;
    }

    /// The number at `place` of a standard normal distribution, by Box and Muller's method.
    [[nodiscard]] double normal(std::int64_t place) const {
        return std::sqrt(-2 * std::log(1 - (*this)[2 * place])) *
               std::cos(2 * std::numbers::pi * (*this)[2 * place + 1]);
    }

private:
    // The constants are those of SplitMix64 (Steele, Lea and Flood, 2014).
    static constexpr std::uint64_t kStride = 0x9E3779B97F4A7C15;

    static constexpr std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t key_;
};

}  // namespace hillhop
