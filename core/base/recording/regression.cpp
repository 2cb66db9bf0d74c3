#include "core/base/recording/regression.hpp"

#include <array>

#include <glm/ext/matrix_double2x2.hpp>
#include <glm/matrix.hpp>

#include "core/base/random.hpp"

namespace hillhop {
namespace {

Regression scored(Regression fit, std::span<const Equation> equations) {
    for (const Equation& equation : equations) {
        fit.misfit += std::min(square(equation.residual(fit.coefficients)), 9.0);
        if (equation.agreesWith(fit.coefficients)) ++fit.agreement;
    }
    fit.agreement /= std::max(1.0, static_cast<double>(equations.size()));
    return fit;
}

/// Nothing if the equations do not determine the coefficients. With `near`, only those count that
/// agree with it.
std::optional<Regression> leastSquares(std::span<const Equation> equations, int terms,
                                       std::optional<Vec2> near = {}) {
    glm::dmat2 normal(0);
    Vec2 moment{};
    for (const Equation& equation : equations) {
        if (near && !equation.agreesWith(*near)) continue;
        const Vec2 row = equation.terms * Vec2(1, terms - 1) / equation.error;
        normal += glm::outerProduct(row, row);
        moment += row * equation.result / equation.error;
    }
    if (terms == 1) normal[1][1] = 1;
    if (!(glm::determinant(normal) > 1e-9 * normal[0][0] * normal[1][1])) return std::nullopt;
    const glm::dmat2 covariance = glm::inverse(normal);
    return Regression{
        covariance * moment,
        {std::sqrt(covariance[0][0]), terms == 1 ? kInfinity : std::sqrt(covariance[1][1])}};
}

}  // namespace

double medianOf(std::vector<double> values) {
    if (values.empty()) return 0;
    const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

Regression regress(std::span<const Equation> equations, int terms) {
    constexpr std::int64_t kDraws = 200;
    constexpr int kRefinements = 3;
    Regression best = scored({}, equations);
    if (terms == 0 || equations.empty()) return best;

    const RandomTable random(1, 0);
    const auto drawn = [&](std::int64_t draw) {
        return equations[static_cast<std::size_t>(random[draw] *
                                                  static_cast<double>(equations.size()))];
    };
    for (std::int64_t draw = 0; draw < kDraws; ++draw) {
        const auto trial = leastSquares(std::array{drawn(2 * draw), drawn(2 * draw + 1)}, terms);
        if (!trial) continue;
        if (const Regression fit = scored(*trial, equations); fit.misfit < best.misfit) best = fit;
    }
    for (int round = 0; round < kRefinements; ++round) {
        if (const auto refined = leastSquares(equations, terms, best.coefficients))
            best = scored(*refined, equations);
    }
    return best;
}

}  // namespace hillhop
