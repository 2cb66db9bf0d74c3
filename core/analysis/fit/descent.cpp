#include "core/analysis/fit/descent.hpp"

#include <algorithm>
#include <exception>
#include <functional>

#include <nlopt.hpp>

// The distance to a path has long, thin valleys: more gravity and more bounce nearly cancel, and
// each bounce makes the valley thinner. So NLopt is given axes along which equal steps move the
// path equally far, and in orthogonal directions. Along those axes the valley is a round bowl.
namespace hillhop::fitting {
namespace {

/// Closer than this, in px, only rounding is left.
constexpr double kExactEnough = 1e-7;

template <class Item>
void addScaled(std::vector<Item>& sum, double factor, const std::vector<Item>& term) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += factor * term[i];
}

template <class Item>
void scaleBy(std::vector<Item>& items, double factor) {
    for (Item& item : items) item *= factor;
}

/// The multiple of `effect` that comes closest to `offsets`.
double shareOf(const Offsets& effect, const Offsets& offsets) {
    double along = 0;
    double square = 0;
    for (std::size_t i = 0; i < effect.size(); ++i) {
        along += dot(effect[i], offsets[i]);
        square += lengthSquared(effect[i]);
    }
    return along / square;
}

/// NLopt's minimum of `cost` near `from`. What `cost` throws is thrown here.
void minimise(nlopt::algorithm algorithm, std::function<double(const Point&)> cost, Point from,
              double tolerance, int mostRuns) {
    std::exception_ptr failure;
    // NLopt 2.7 passes context only as an untyped pointer, so the callback finds the cost here.
    thread_local std::function<double(const Point&)> guarded;
    guarded = [&](const Point& at) {
        try {
            return cost(at);
        } catch (...) {
            failure = std::current_exception();
            throw nlopt::forced_stop();
        }
    };
    nlopt::opt optimiser(algorithm, static_cast<unsigned>(from.size()));
    const nlopt::vfunc call = [](const Point& at, Point& /*gradient*/, auto /*context*/) {
        return guarded(at);
    };
    optimiser.set_min_objective(call, nullptr);
    optimiser.set_initial_step(0.5);
    optimiser.set_xtol_abs(tolerance);
    optimiser.set_maxeval(mostRuns);
    try {
        double least = 0;
        optimiser.optimize(from, least);
    } catch (const std::runtime_error&) {
        // NLopt also throws when rounding ends its progress, which is no failure.
        if (failure) std::rethrow_exception(failure);
    }
}

/// One round of a descent: it finds axes that suit a candidate, and then moves it along them.
class Round {
public:
    Round(const Objective& objective, Candidate& candidate, Offsets offsets)
        : objective_(objective),
          best_(candidate),
          origin_(candidate.point),
          offsets_(std::move(offsets)),
          last_(std::ssize(offsets_) - 1),
          stride_(candidate.rms / 2) {}

    void findAxes() {
        for (Point& axis : best_.axes) {
            std::optional<Offsets> effect = sizeUp(axis);
            if (!effect) continue;
            // Gram–Schmidt on the effects, with the same operations applied to the axes.
            for (std::size_t i = 0; i < axes_.size(); ++i) {
                const double share = shareOf(effects_[i], *effect);
                addScaled(*effect, -share, effects_[i]);
                addScaled(axis, -share, axes_[i]);
            }
            const double moved = rmsOf(*effect);
            if (moved < kLeastEffect * stride_) continue;
            const double factor = std::min(stride_ / moved, roomFor(axis));
            scaleBy(axis, factor);
            scaleBy(*effect, factor);
            axes_.push_back(axis);
            effects_.push_back(std::move(*effect));
        }
    }

    void move(nlopt::algorithm algorithm, double tolerance, int runsPerAxis) {
        if (axes_.empty()) return;
        const double before = best_.rms;
        // A failed or wild trial must not swamp the optimiser's model of the bowl.
        const auto cost = [&](const Point& steps) {
            return std::pow(std::min(tryOut(steps) / before, 10.0), 2);
        };
        // The Gauss–Newton step: the minimum if the path were linear in the values.
        Point steps;
        steps.reserve(effects_.size());
        for (const Offsets& effect : effects_) steps.push_back(-shareOf(effect, offsets_));
        if (cost(steps) >= 1) scaleBy(steps, 0);
        // After a large improvement the axes are stale, and a new round does better.
        if (best_.rms < before / 2) return;
        // BOBYQA needs two dimensions.
        minimise(steps.size() > 1 ? algorithm : nlopt::LN_NELDERMEAD, cost, steps, tolerance,
                 runsPerAxis * (static_cast<int>(steps.size()) + 1));
    }

private:
    /// An effect below this fraction of the stride is treated as rounding error.
    static constexpr double kLeastEffect = 1e-5;

    /// The largest multiple of `axis` that is still a modest step for every unknown.
    [[nodiscard]] double roomFor(const Point& axis) const {
        double room = kInfinity;
        for (std::size_t i = 0; i < axis.size(); ++i) {
            const double span =
                std::max(objective_.unknowns()[i].likely.size(),
                         std::min(std::abs(origin_[i]), objective_.unknowns()[i].bounds.size()));
            if (axis[i] != 0) room = std::min(room, span / 4 / std::abs(axis[i]));
        }
        return room;
    }

    /// How a step along `axis` moves the path. Negates `axis` if the step leaves the bounds or its
    /// run fails.
    std::optional<Offsets> effectOf(Point& axis) const {
        for (int side = 0; side < 2; ++side, scaleBy(axis, -1)) {
            Point point = origin_;
            addScaled(point, 1, axis);
            const Point allowed = objective_.clamped(point);
            if (side == 0 && allowed != point) continue;
            std::optional<Offsets> effect = objective_.attempt(allowed, last_);
            if (!effect) continue;
            addScaled(*effect, -1, offsets_);
            return effect;
        }
        return std::nullopt;
    }

    /// Scales `axis` until a step along it moves the path by about a stride, and gives that effect.
    std::optional<Offsets> sizeUp(Point& axis) const {
        constexpr int kMostTries = 5;
        for (int tries = 1;; ++tries) {
            std::optional<Offsets> effect = effectOf(axis);
            const double moved = effect ? rmsOf(*effect) : kInfinity;
            const double wanted = moved > 0 ? std::max(stride_ / moved, 0.01) : kInfinity;
            const double factor = std::min(wanted, roomFor(axis));
            if (Interval{0.4, 2.5}.contains(factor) || tries == kMostTries) return effect;
            scaleBy(axis, factor);
        }
    }

    double tryOut(const Point& steps) {
        Point point = origin_;
        for (std::size_t i = 0; i < steps.size(); ++i) addScaled(point, steps[i], axes_[i]);
        point = objective_.clamped(std::move(point));
        const double rms = objective_.rms(point, last_);
        if (rms < best_.rms) {
            best_.point = std::move(point);
            best_.rms = rms;
        }
        return rms;
    }

    const Objective& objective_;
    Candidate& best_;
    Point origin_;
    Offsets offsets_;  ///< at the origin
    FrameIndex last_;
    double stride_;                 ///< how far a step along an axis should move the path, in px
    std::vector<Point> axes_;       ///< only the axes that move the path
    std::vector<Offsets> effects_;  ///< how a step along each axis moves the path
};

std::vector<Point> plainAxes(const std::vector<Unknown>& unknowns) {
    std::vector<Point> axes(unknowns.size(), Point(unknowns.size()));
    for (std::size_t i = 0; i < axes.size(); ++i) axes[i][i] = unknowns[i].likely.size() / 100;
    return axes;
}

}  // namespace

Candidate descend(const Objective& objective, Candidate start, FrameIndex last, Care care) {
    if (start.axes.empty()) start.axes = plainAxes(objective.unknowns());
    const bool isThorough = care == Care::Thorough;
    const int mostRounds = isThorough ? 12 : 5;
    for (int count = 0; count < mostRounds; ++count) {
        std::optional<Offsets> offsets = objective.attempt(start.point, last);
        start.rms = offsets ? rmsOf(*offsets) : kInfinity;
        if (!offsets || start.rms < kExactEnough) break;
        const double before = start.rms;
        Round round(objective, start, std::move(*offsets));
        round.findAxes();
        // Nelder–Mead is slower, but copes with the kinks that bounds and contacts put in the cost.
        if (isThorough) {
            round.move(nlopt::LN_NELDERMEAD, 1e-3, 40);
        } else {
            round.move(nlopt::LN_BOBYQA, 0.05, 5);
        }
        if (start.rms > before * (isThorough ? 0.999 : 0.85)) break;
    }
    return start;
}

}  // namespace hillhop::fitting
