#pragma once

#include <vector>

#include "core/analysis/fit/free_value.hpp"
#include "core/analysis/fit/search.hpp"
#include "core/analysis/fit/target.hpp"
#include "core/base/stop.hpp"
#include "core/io/logs/log_scene.hpp"

namespace hillhop::fitting {

inline constexpr std::size_t kMostFreeValues = 24;

struct FitRequest {
    Scene scene;  ///< with the holds to run with
    Target target;
    std::vector<FreeValue> free;
    /// The `startAddresses` that the user did not set. They are fitted too, unless the scene's own
    /// values fit as closely.
    std::vector<Address> openStart{};
    /// What a log shows. Each is a first guess, and is kept only if the fit then explains the log.
    std::vector<FoundValue> found{};
    /// Values that are only a guess, such as the level of a floor laid under a film, and so are
    /// always fitted too.
    std::vector<Address> guessed{};
    int jobs = availableJobs();
};

struct FitResult {
    Scene scene;
    std::vector<Address> movedStart{};  ///< the part of `openStart` that was fitted
    std::vector<Address> taken{};       ///< `guessed`, and the part of `found` that was kept
    /// The standard error of each free value. It is empty if the path does not determine the value.
    std::vector<std::optional<double>> errors{};
    double rms = 0;        ///< in px, over all of the target
    double rmsBefore = 0;  ///< infinite if the scene's own run fails
    RunIndex runs = 0;
    std::vector<Text> notes{};  ///< what a person should know before trusting the values
};

/// Finds the values that bring the scene's run closest to the target. Throws an InputError for a
/// bad request or if no trial runs, and Cancelled once `stop` is requested.
FitResult fit(
    const FitRequest& request, const OnProgress& onProgress = [](double) {},
    const StopToken& stop = {});

}  // namespace hillhop::fitting
