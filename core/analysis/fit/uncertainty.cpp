#include "core/analysis/fit/uncertainty.hpp"

#include <map>

#include <Eigen/Cholesky>

#include "core/analysis/fit/descent.hpp"

namespace hillhop::fitting {
namespace {

/// In px. Closer than this, two paths are the same.
constexpr double kUnseen = 1e-3;

/// How each offset moves for each unit of an unknown. It is measured over a step that moves the
/// path about as far as it is from the target, since finer detail, such as a bounce that jumps by
/// a frame, says nothing of the errors. Empty if the path does not move.
Offsets effectOf(const Objective& objective, const Minimum& minimum, std::size_t index) {
    constexpr int kTries = 4;
    const Unknown& unknown = objective.unknowns()[index];
    const double wanted = std::max(minimum.rms, kUnseen);
    double step = unknown.likely.size() / 1000;
    Offsets effect;
    for (int attempt = 0; attempt < kTries; ++attempt) {
        Point low = minimum.point;
        Point high = minimum.point;
        low[index] = unknown.bounds.clamp(low[index] - step);
        high[index] = unknown.bounds.clamp(high[index] + step);
        const std::optional<Offsets> below = objective.attempt(low, minimum.last);
        const std::optional<Offsets> above = objective.attempt(high, minimum.last);
        if (!below || !above) break;
        const double moved = rmsBetween(*below, *above);
        if (moved > kUnseen / 1000) {
            effect = *above;
            for (std::size_t row = 0; row < effect.size(); ++row)
                effect[row] = (effect[row] - (*below)[row]) / (high[index] - low[index]);
        }
        if (Interval{0.3, 3}.contains(moved / wanted)) break;
        step = std::min(step * wanted / (moved + 1e-30), unknown.likely.size() / 8);
    }
    return effect;
}

/// The sum of the products of two paths, along each axis.
Vec2 productOf(const Offsets& a, const Offsets& b) {
    Vec2 sum{};
    for (std::size_t row = 0; row < std::min(a.size(), b.size()); ++row) sum += a[row] * b[row];
    return sum;
}

/// The effects of the unknowns, which make the path linear in them near a minimum.
class Jacobian {
public:
    Jacobian(const Objective& objective, const Minimum& minimum) {
        for (std::size_t i = 0; i < minimum.point.size(); ++i) add(effectOf(objective, minimum, i));
    }

    void add(Offsets effect) {
        const Vec2 squares = productOf(effect, effect);
        const double size = std::sqrt(squares.x + squares.y);
        for (Vec2& offset : effect) offset /= size;
        sizes_.push_back(size);
        effects_.push_back(std::move(effect));
    }

    /// Least squares weights both axes alike, though their noise may differ.
    [[nodiscard]] std::vector<std::optional<double>> errorsFor(Vec2 variance) const {
        const Eigen::MatrixXd inverse = inverseOfNormal();
        const Eigen::MatrixXd scatter = products(variance);
        std::vector<std::optional<double>> errors(sizes_.size());
        for (std::size_t i = 0; i < errors.size(); ++i) {
            const Eigen::VectorXd column = inverse.col(static_cast<Eigen::Index>(i));
            const double spread = column.dot(scatter.lazyProduct(column)) +
                                  kRidge * column.squaredNorm() * std::max(variance.x, variance.y);
            if (sizes_[i] > 0) errors[i] = std::sqrt(std::max(spread, 0.0)) / sizes_[i];
        }
        return errors;
    }

    /// How much of the sum of the squares of `offsets` the unknowns could take away.
    [[nodiscard]] double gainOn(const Offsets& offsets) const {
        Eigen::VectorXd along(effects_.size());
        for (std::size_t i = 0; i < effects_.size(); ++i)
            along[static_cast<Eigen::Index>(i)] = dot(productOf(effects_[i], offsets), Vec2(1));
        return along.dot(inverseOfNormal().lazyProduct(along));
    }

private:
    /// Makes the errors of unknowns that trade off huge, and not infinite.
    static constexpr double kRidge = 1e-12;

    [[nodiscard]] Eigen::MatrixXd products(Vec2 weights) const {
        return Eigen::MatrixXd::NullaryExpr(
            std::ssize(effects_), std::ssize(effects_), [&](Eigen::Index i, Eigen::Index j) {
                return dot(weights, productOf(effects_[static_cast<std::size_t>(i)],
                                              effects_[static_cast<std::size_t>(j)]));
            });
    }

    [[nodiscard]] Eigen::MatrixXd inverseOfNormal() const {
        const Eigen::MatrixXd one =
            Eigen::MatrixXd::Identity(std::ssize(effects_), std::ssize(effects_));
        const Eigen::MatrixXd normal = products(Vec2(1)) + kRidge * one;
        return normal.ldlt().solve(one);
    }

    std::vector<Offsets> effects_;  ///< each of unit size, or empty
    std::vector<double> sizes_;
};

}  // namespace

bool isOnlyNoise(const Offsets& offsets, const Target& target) {
    Offsets bends;
    for (std::size_t row = 2; row < offsets.size(); ++row)
        bends.push_back(offsets[row] - 2.0 * offsets[row - 1] + offsets[row - 2]);
    const double noise = rmsOf(bends) / std::sqrt(6.0);
    const double luck = 1.15 + 3 / std::sqrt(static_cast<double>(offsets.size()));
    // The rounding of a slow ball persists too.
    return rmsOf(offsets) <= std::max(luck * noise, 2 * target.noise().ofRounding()) + kUnseen;
}

std::vector<std::optional<double>> standardErrorsOf(const Objective& objective,
                                                    const Minimum& minimum) {
    const Offsets offsets = objective.run(minimum.point, minimum.last);
    const auto rows = static_cast<double>(offsets.size());
    const Vec2 squares = productOf(offsets, offsets);
    Vec2 variance = squares / std::max(1.0, rows - 0.6 * static_cast<double>(minimum.point.size()));
    if (!isOnlyNoise(offsets, objective.target())) {
        // Offsets that persist are worth fewer independent rows.
        const double echo = dot(productOf({offsets.begin() + 1, offsets.end()}, offsets), Vec2(1)) /
                            (squares.x + squares.y);
        variance *= std::clamp((1 + echo) / (1 - echo), 1.0, rows);
    }
    return Jacobian(objective, minimum).errorsFor(variance);
}

std::optional<std::size_t> counterpartOf(const Objective& objective, const Minimum& minimum,
                                         std::size_t index, std::size_t count) {
    const Unknown& own = objective.unknowns()[index];
    std::vector<Unknown> rest = objective.unknowns();
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
    const double value = minimum.point[index];
    // Within about two standard errors.
    const double asGood =
        minimum.rms * std::sqrt(1 + 3 / static_cast<double>(minimum.last)) + kUnseen;
    for (const double other : {value / 2, value / 8, 2 * value + own.likely.size() / 50}) {
        Point point = minimum.point;
        point[index] = own.bounds.clamp(other);
        if (std::abs(point[index] - value) < own.likely.size() / 100) continue;
        const Objective profile = objective.around(point, rest);
        if (profile.rms(profile.given(), minimum.last) <= asGood) continue;
        const Candidate best = descend(profile, {profile.given()}, minimum.last, Care::Thorough);
        for (std::size_t i = 0; i + 1 < count && best.rms <= asGood; ++i) {
            const double before = profile.given()[i];
            if (std::abs(best.point[i] - before) > 0.05 * std::abs(before) + 1e-9)
                return i < index ? i : i + 1;
        }
    }
    return std::nullopt;
}

std::optional<Improvement> bestAdditionOf(const Objective& objective, const Minimum& minimum,
                                          const std::vector<Unknown>& others) {
    constexpr std::size_t kMostTried = 3;
    const Offsets offsets = objective.run(minimum.point, minimum.last);
    const Jacobian own(objective, minimum);
    const auto with = [&](const Unknown& other) {
        std::vector<Unknown> unknowns = objective.unknowns();
        unknowns.push_back(other);
        return objective.around(minimum.point, std::move(unknowns));
    };
    // A linear guess picks the few that are worth a descent.
    std::multimap<double, const Unknown*, std::greater<>> byGain;
    for (const Unknown& other : others) {
        const Objective wider = with(other);
        Jacobian all = own;
        all.add(effectOf(wider, {wider.given(), minimum.last, minimum.rms}, minimum.point.size()));
        byGain.emplace(all.gainOn(offsets), &other);
    }
    std::optional<Improvement> best;
    std::size_t tried = 0;
    for (auto next = byGain.begin(); next != byGain.end() && tried++ < kMostTried; ++next) {
        const Objective wider = with(*next->second);
        const Candidate found = descend(wider, {wider.given()}, minimum.last, Care::Thorough);
        if (found.rms >= (best ? best->rms : minimum.rms / 2)) continue;
        best = {next->second->address, found.rms,
                isOnlyNoise(wider.run(found.point, minimum.last), objective.target())};
    }
    return best;
}

}  // namespace hillhop::fitting
