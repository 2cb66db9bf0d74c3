#include "core/analysis/fit/fit.hpp"

#include <algorithm>
#include <array>
#include <numeric>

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
    const Vec2 velocity = request.target.positions[1] - first;
    const std::vector<Address> start = startAddresses(request.scene);
    const auto place = static_cast<std::size_t>(std::ranges::find(start, address) - start.begin());
    if (place == start.size() || request.target.first > 0) return std::nullopt;
    return std::array{first.x, first.y, velocity.x, velocity.y}.at(place);
}

Unknown unknownOf(const FitRequest& request, const FreeValue& free) {
    const Param param = request.scene.schema().describe(free.address, request.scene.start());
    const std::optional<double> seen = measured(request, free.address);
    const Interval bounds = free.range.value_or(param.valid);
    const double guess = bounds.clamp(seen.value_or(request.scene.start().number(free.address)));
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
    const double slack = 4 * request.target.noise() + 1;
    return std::ranges::all_of(addresses, [&](const Address& address) {
        // A measured velocity includes one step of gravity or a bounce, so it gets more slack.
        const bool isPlace = rateOrder(request.scene.schema().describe(address).unit) == 0;
        const double given = request.scene.start().number(address);
        return std::abs(measured(request, address).value_or(given) - given) <=
               (isPlace ? 1 : 3) * slack;
    });
}

/// Restores a value that makes no difference, and snaps a value near a bound onto it. Returns a
/// note for the user in either case.
std::optional<Text> settle(const Objective& objective, Minimum& found, std::size_t index) {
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
            return Text::tr("%1 makes no difference to this path, so it is left as it was");
        }
        // The value matters only up to a threshold, as friction does until the ball rolls.
        // Bisection finds that threshold.
        double bad = given;
        for (int halving = 0; halving < 24; ++halving) {
            const double middle = std::midpoint(found.point[index], bad);
            (isAsGood(middle, kUnseen) ? found.point[index] : bad) = middle;
        }
        return Text::tr("%1 is only a limit: values beyond it give the same path");
    }
    for (const double bound : {unknown.bounds.from, unknown.bounds.to}) {
        if (std::abs(value - bound) < nudge / 100 && isAsGood(bound, found.rms / 100 + kUnseen)) {
            found.point[index] = bound;
            return Text::tr("%1 ended on a bound of its range");
        }
    }
    return std::nullopt;
}

FitResult resultOf(const FitRequest& request, const Objective& objective, Minimum found) {
    std::vector<Text> notes;
    for (std::size_t i = 0; i < request.free.size(); ++i) {
        if (const std::optional<Text> note = settle(objective, found, i))
            notes.push_back(note->arg(request.scene.schema().keyOf(request.free[i].address)));
    }
    const FrameIndex last = request.target.lastFrame();
    if (found.last < last) {
        notes.push_back(Text::tr("the motion is chaotic, so the values are fitted only up to frame "
                                 "%1; that far the paths are %2 apart")
                            .arg(static_cast<double>(request.target.first + found.last))
                            .arg(quantity(found.rms, Unit::Pixels, 2)));
    }
    FitResult result{.scene = objective.sceneAt(found.point),
                     .rms = rmsOf(objective.run(found.point, last)),
                     .notes = std::move(notes)};
    for (std::size_t i = request.free.size(); i < objective.unknowns().size(); ++i)
        result.movedStart.push_back(objective.unknowns()[i].address);
    return result;
}

}  // namespace

FitResult fit(const FitRequest& request, const OnProgress& onProgress,
              const std::stop_token& stop) {
    checkRequest(request);
    std::vector<Address> open;
    std::vector<Address> chosen;
    for (const Address& address : startAddresses(request.scene)) {
        if (isFree(request, address)) continue;
        (std::ranges::count(request.openStart, address) > 0 ? open : chosen).push_back(address);
    }
    std::atomic<RunIndex> runs = 0;
    const Objective fixed(request.scene, request.target, unknownsOf(request, {}), runs, stop);
    const Objective moving(request.scene, request.target, unknownsOf(request, open), runs, stop);

    // A start that is already right pins the values down better than a fitted one.
    const bool triesFixed = !open.empty() && !request.free.empty() && startAgrees(request, open);
    const double share = triesFixed ? 0.3 : 0;
    std::optional<Minimum> kept;
    if (triesFixed)
        kept = search(fixed, request.jobs, [&](double done) { onProgress(share * done); });
    const Minimum moved =
        search(moving, request.jobs, [&](double done) { onProgress(std::lerp(share, 1, done)); });
    // Four more unknowns gain this much from noise alone, in one fit of a thousand.
    const double luck = 1 + 5 / static_cast<double>(moved.last);
    const bool keepsStart = kept && (kept->rms <= moved.rms * luck + 1e-6) &&
                            (kept->last >= moved.last || moved.last < request.target.lastFrame());

    FitResult result =
        keepsStart ? resultOf(request, fixed, *kept) : resultOf(request, moving, moved);
    if (!startAgrees(request, chosen)) {
        result.notes.push_back(Text::tr(
            "the scene's start was kept, but the path starts elsewhere or at another speed"));
    }
    result.rmsBefore = Objective(request.scene, request.target, {}, runs, stop)
                           .rms({}, request.target.lastFrame());
    result.runs = runs;
    return result;
}

}  // namespace hillhop::fitting
