#include "core/base/roots.hpp"

#include <cstdint>

#include <boost/math/tools/toms748_solve.hpp>

namespace hillhop {

Interval narrowBracket(const std::function<double(double)>& function, Probe low, Probe high) {
    if (low.at >= high.at) return {low.at, low.at};
    const double resolution = 1e-14 * (high.at - low.at);
    const auto narrowEnough = [resolution](double a, double b) {
        return b - a <= resolution + 1e-15 * std::abs(a);
    };
    std::uintmax_t iterations = 64;
    const auto [from, to] = boost::math::tools::toms748_solve(
        std::cref(function), low.at, high.at, low.value, high.value, narrowEnough, iterations);
    return {from, to};
}

}  // namespace hillhop
