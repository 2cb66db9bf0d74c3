#include "core/analysis/fit/fit.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/analysis/fit/uncertainty.hpp"
#include "core/base/errors.hpp"
#include "core/params/wording.hpp"

namespace hillhop::fitting {
namespace {

bool isFree(const FitRequest& request, const Address& address) {
    return std::ranges::count(request.free, address, &FreeValue::address) > 0;
}

void checkRequest(const FitRequest& request) {
    checkFittable(request.scene);
    checkTarget(request.target);
    if (const double depth = depthOfStart(request.scene, request.target); depth > 0) {
        throw InputError(Text::tr("the path starts %1 underground; check the ground, and which way "
                                  "the log's y points")
                             .arg(quantity(depth, Unit::Pixels, 0)));
    }
    if (request.free.empty() && request.openStart.empty())
        throw InputError(Text::tr("no value is chosen to be fitted"));
    if (request.free.size() > kMostFreeValues) {
        throw InputError(Text::tr("a fit can find at most %1 values at once")
                             .arg(static_cast<double>(kMostFreeValues)));
    }
    for (const FreeValue& free : request.free) {
        checkFreeValue(request.scene, free);
        if (std::ranges::count(request.free, free.address, &FreeValue::address) > 1) {
            throw InputError(request.scene.schema().keyOf(free.address),
                             Text::tr("this key is given twice"));
        }
    }
}

/// Estimates a start position or velocity from the target's first two frames. Nothing for any other
/// value.
std::optional<double> measured(const FitRequest& request, const Address& address) {
    const Vec2 first = request.target.positions[0];
    const Vec2 velocity = (request.target.positions[1] - first) / request.target.timeOf(1);
    const std::vector<Address> start = startAddresses(request.scene);
    const auto place = static_cast<std::size_t>(std::ranges::find(start, address) - start.begin());
    if (place == start.size() || request.target.first > 0) return std::nullopt;
    return std::array{first.x, first.y, velocity.x, velocity.y}.at(place);
}

Unknown unknownOf(const FitRequest& request, const FreeValue& free) {
    const Param param = request.scene.schema().describe(free.address, request.scene.start());
    const std::optional<double> seen = measured(request, free.address);
    const Interval bounds = free.range.value_or(param.valid);
    const auto found = std::ranges::find(request.found, free.address, &FoundValue::address);
    const double own =
        found != request.found.end() ? found->value : request.scene.start().number(free.address);
    const double guess = bounds.clamp(seen.value_or(own));
    Interval likely = free.range.value_or(param.sliderAround(guess));
    if (likely.size() <= 0) likely = bounds;
    likely.include(guess);
    return {free.address, bounds, likely.within(bounds), guess, seen.has_value()};
}

/// The free values, and then `more`.
std::vector<Unknown> unknownsOf(const FitRequest& request, const std::vector<Address>& more) {
    std::vector<Unknown> unknowns;
    unknowns.reserve(request.free.size() + more.size());
    for (const FreeValue& free : request.free) unknowns.push_back(unknownOf(request, free));
    for (const Address& address : more) unknowns.push_back(unknownOf(request, {address}));
    return unknowns;
}

/// Whether the scene's start position and velocity match the target's, within the target's noise.
bool startAgrees(const FitRequest& request, const std::vector<Address>& addresses) {
    const double slack = 6 * request.target.noise().deviation + 1;
    return std::ranges::all_of(addresses, [&](const Address& address) {
        // A measured velocity includes one step of gravity or a bounce, so it gets more slack.
        const bool isPlace = rateOrder(request.scene.schema().describe(address).unit) == 0;
        const double given = request.scene.start().number(address);
        return std::abs(measured(request, address).value_or(given) - given) <=
               (isPlace ? 1 : 3) * slack;
    });
}

struct Settled {
    Text note;
    bool isDetermined = false;
};

/// Restores a value that makes no difference, and snaps a value near a bound onto it.
std::optional<Settled> settle(const Objective& objective, Minimum& found, std::size_t index) {
    const Unknown& unknown = objective.unknowns()[index];
    const Offsets fitted = objective.run(found.point, found.last);
    const auto isAsGood = [&](double value, double slack) {
        Point point = found.point;
        point[index] = unknown.bounds.clamp(value);
        const std::optional<Offsets> offsets = objective.attempt(point, found.last);
        return offsets && rmsBetween(*offsets, fitted) <= slack;
    };
    constexpr double kUnseen = 1e-6;
    const double value = found.point[index];
    const double nudge = unknown.likely.size() / 4;
    const double given = objective.given()[index];
    if (isAsGood(value - nudge, kUnseen) && isAsGood(value + nudge, kUnseen)) {
        if (isAsGood(given, kUnseen)) {
            found.point[index] = given;
            return {{Text::tr("%1 makes no difference to this path, so it is left as it was")}};
        }
        // The value matters only up to a threshold, as friction does until the ball rolls.
        // Bisection finds that threshold.
        double bad = given;
        for (int halving = 0; halving < 24; ++halving) {
            const double middle = std::midpoint(found.point[index], bad);
            (isAsGood(middle, kUnseen) ? found.point[index] : bad) = middle;
        }
        return {{Text::tr("%1 is only a limit: values beyond it give the same path")}};
    }
    for (const double bound : {unknown.bounds.from, unknown.bounds.to}) {
        if (std::abs(value - bound) < nudge / 100 && isAsGood(bound, found.rms / 100 + kUnseen)) {
            found.point[index] = bound;
            return {{Text::tr("%1 ended on a bound of its range"), true}};
        }
    }
    return std::nullopt;
}

/// The best values for one choice of unknowns.
struct Attempt {
    Objective objective;
    Minimum minimum;
    std::vector<Address> movedStart{};
    std::vector<Address> taken{};

    [[nodiscard]] bool explains() const {
        return minimum.last == objective.target().lastRow() &&
               isOnlyNoise(objective.run(minimum.point, minimum.last), objective.target());
    }
};

class Fitting {
public:
    Fitting(const FitRequest& request, const OnProgress& onProgress, const StopToken& stop)
        : request_(request),
          onProgress_(onProgress),
          given_(request.scene, request.target, {}, runs_, stop),
          used_(request.scene.kind().usage(request.scene.start(), *request.scene.model())) {
        for (const Address& address : startAddresses(request.scene)) {
            if (isFree(request, address)) continue;
            (std::ranges::count(request.openStart, address) > 0 ? open_ : chosen_)
                .push_back(address);
        }
    }

    FitResult run() {
        std::vector<Address> shown;
        bool differs = false;
        for (const auto& [address, value, own, words, isNews] : request_.found) {
            // Drag trades off with gravity, so the user must ask for it.
            if (request_.scene.schema()[address.param].key == "air.drag") continue;
            if (!mayAdd(address) || (value == 0 && own == 0)) continue;
            shown.push_back(address);
            differs = differs || std::abs(value - own) > 0.02 * std::abs(own);
        }
        // The scene's own values come first if the log agrees with them, and last if nothing fits.
        Attempt first = attempt(differs ? shown : std::vector<Address>(), {0, 0.7});
        if (shown.empty() || first.explains()) return resultOf(first);
        Attempt second = attempt(differs ? std::vector<Address>() : shown, {0.7, 1});
        return resultOf(differs || second.explains() ? second : first);
    }

private:
    [[nodiscard]] bool mayAdd(const Address& address) const {
        return used_[static_cast<std::size_t>(address.param)] && !isFree(request_, address) &&
               !definesUnits(request_.scene.schema()[address.param].key);
    }

    Attempt attempt(std::vector<Address> shown, Interval progress) {
        std::ranges::copy_if(request_.guessed, back_inserter(shown),
                             [this](const Address& any) { return mayAdd(any); });
        const auto searchWith = [&](const std::vector<Address>& start, double from, double to) {
            std::vector<Address> more = shown;
            more.insert(more.end(), start.begin(), start.end());
            Objective objective = given_.around({}, unknownsOf(request_, more));
            Minimum minimum = search(objective, request_.jobs, [&](double done) {
                onProgress_(std::lerp(progress.from, progress.to, std::lerp(from, to, done)));
            });
            return Attempt{std::move(objective), std::move(minimum), start, shown};
        };
        // A start that is already right pins the values down better than a fitted one.
        if (open_.empty() || request_.free.empty() || !startAgrees(request_, open_))
            return searchWith(open_, 0, 1);
        const Attempt kept = searchWith({}, 0, 0.3);
        const Attempt moved = searchWith(open_, 0.3, 1);
        // Four more unknowns gain this much from noise alone, in one fit of a thousand.
        const double luck = 1 + 5 / static_cast<double>(moved.minimum.last);
        const bool keepsStart = kept.minimum.rms <= moved.minimum.rms * luck + 1e-6 &&
                                (kept.minimum.last >= moved.minimum.last ||
                                 moved.minimum.last < request_.target.lastRow());
        return keepsStart ? kept : moved;
    }

    [[nodiscard]] std::string keyOf(std::size_t index) const {
        return request_.scene.schema().keyOf(request_.free[index].address);
    }

    /// A model lifts a ball that starts in the ground, so the start is where it was lifted to.
    static void unbury(const Objective& objective, Point& point) {
        const auto scene = std::make_shared<const Scene>(objective.sceneAt(point));
        const std::vector<Address> start = startAddresses(*scene);
        if (start.empty() || scene->model()->isBroughtByUser) return;
        const auto y = std::ranges::find(objective.unknowns(), start[1], &Unknown::address);
        if (y == objective.unknowns().end()) return;
        point[static_cast<std::size_t>(y - objective.unknowns().begin())] =
            Playhead(scene).model().pose().at.y;
    }

    /// Gives each free value its error, or a note on why it has none.
    void judgeValues(const Objective& objective, Minimum& found, FitResult& result) const {
        const std::size_t count = request_.free.size();
        result.errors = standardErrorsOf(objective, found);
        result.errors.resize(count);
        std::vector<bool> tradesOff(count);
        for (std::size_t i = 0; i < count && count > 1; ++i) {
            if (tradesOff[i] ||
                result.errors[i].value_or(kInfinity) < 0.02 * std::abs(found.point[i]))
                continue;
            const std::optional<std::size_t> other = counterpartOf(objective, found, i, count);
            if (!other) continue;
            tradesOff[i] = tradesOff[*other] = true;
            result.notes.push_back(Text::tr("the path cannot separate %1 and %2: other pairs fit "
                                            "it as well, so give one of them")
                                       .arg(keyOf(i))
                                       .arg(keyOf(*other)));
        }
        for (std::size_t i = 0; i < count; ++i) {
            const std::optional<Settled> settled =
                tradesOff[i] ? std::nullopt : settle(objective, found, i);
            const double scale =
                std::max(std::abs(found.point[i]), objective.unknowns()[i].likely.size() / 4);
            if (settled) {
                result.notes.push_back(settled->note.arg(keyOf(i)));
            } else if (!tradesOff[i] && result.errors[i].value_or(kInfinity) > scale / 2) {
                result.notes.push_back(Text::tr("the path hardly shows %1").arg(keyOf(i)));
            }
            if (tradesOff[i] || (settled && !settled->isDetermined)) result.errors[i].reset();
        }
    }

    [[nodiscard]] Text noteOnMisfit(const Attempt& best) const {
        if (best.minimum.last < request_.target.lastRow()) {
            return Text::tr(
                       "the motion is chaotic, so the values are fitted only up to frame "
                       "%1; that far the paths are %2 apart")
                .arg(std::floor(static_cast<double>(request_.target.first) +
                                request_.target.timeOf(best.minimum.last)))
                .arg(quantity(best.minimum.rms, Unit::Pixels, 2));
        }
        std::vector<Unknown> others;
        for (const Address& address : request_.scene.tunableNumbers()) {
            const bool isIn =
                std::ranges::count(best.objective.unknowns(), address, &Unknown::address) > 0;
            if (!isIn && mayAdd(address) && !address.cell)
                others.push_back(unknownOf(request_, {address}));
        }
        const std::optional<Improvement> more =
            bestAdditionOf(best.objective, best.minimum, others);
        Text misfit =
            Text::tr(
                "the model does not explain the path: the %1 that are left are more than noise")
                .arg(quantity(best.minimum.rms, Unit::Pixels, 2));
        if (!more) return misfit;
        return (more->leavesOnlyNoise ? Text::tr("%1; it would with %2 free, which leaves %3")
                                      : Text::tr("%1; with %2 free, %3 would be left"))
            .arg(misfit)
            .arg(request_.scene.schema().keyOf(more->address))
            .arg(quantity(more->rms, Unit::Pixels, 3));
    }

    FitResult resultOf(Attempt& best) {
        const FrameIndex last = request_.target.lastRow();
        FitResult result{request_.scene, best.movedStart, best.taken};
        unbury(best.objective, best.minimum.point);
        judgeValues(best.objective, best.minimum, result);
        if (!best.explains()) result.notes.push_back(noteOnMisfit(best));
        if (!startAgrees(request_, chosen_)) {
            result.notes.push_back(Text::tr(
                "the scene's start was kept, but the path starts elsewhere or at another speed"));
        }
        result.scene = best.objective.sceneAt(best.minimum.point);
        result.rms = rmsOf(best.objective.run(best.minimum.point, last));
        result.rmsBefore = given_.rms({}, last);
        result.runs = runs_;
        return result;
    }

    const FitRequest& request_;
    const OnProgress& onProgress_;
    std::atomic<RunIndex> runs_ = 0;
    Objective given_;  ///< with no unknowns
    std::vector<bool> used_;
    std::vector<Address> open_;    ///< the part of the start that may be fitted
    std::vector<Address> chosen_;  ///< and the part that is given
};

}  // namespace

FitResult fit(const FitRequest& request, const OnProgress& onProgress, const StopToken& stop) {
    checkRequest(request);
    return Fitting(request, onProgress, stop).run();
}

}  // namespace hillhop::fitting
