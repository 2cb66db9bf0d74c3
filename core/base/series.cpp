#include "core/base/series.hpp"

#include "core/base/roots.hpp"

namespace hillhop {
namespace {

/// A function whose second derivative is at most `bend` in size dips no more than
/// bend · width² / 8 below the chord between two of its values.
template <class Function>
std::optional<double> searchDip(const Function& function, Probe low, Probe high, double bend,
                                int depth) {
    const double width = high.at - low.at;
    if (std::min(low.value, high.value) >= bend * square(width) / 8) return std::nullopt;
    const bool monotone = std::abs(high.value - low.value) > bend * square(width);
    if (monotone || depth == 0) {
        return high.value < 0 ? std::optional(bracketRoot(function, low, high).to) : std::nullopt;
    }
    const Probe middle{low.at + width / 2, function(low.at + width / 2)};
    const std::optional<double> early = searchDip(function, low, middle, bend, depth - 1);
    return early ? early : searchDip(function, middle, high, bend, depth - 1);
}

}  // namespace

std::optional<double> firstDip(const Series& series, double sign, double margin, double end) {
    const auto function = [&](double x) { return sign * Powers(x).of(series) + margin; };
    const double start = sign * series[0] + margin;
    if (start < 0) return 0.0;
    Series bends{};
    for (std::size_t n = 2; n < kSeriesTerms; ++n)
        bends[n - 2] = std::abs(series[n]) * static_cast<double>(n * (n - 1));
    const Powers atEnd(end);
    return searchDip(function, {0, start}, {end, sign * atEnd.of(series) + margin}, atEnd.of(bends),
                     10);
}

}  // namespace hillhop
