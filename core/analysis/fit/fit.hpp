#pragma once

#include <stop_token>
#include <vector>

#include "core/analysis/fit/free_value.hpp"
#include "core/analysis/fit/search.hpp"
#include "core/analysis/fit/target.hpp"

namespace hillhop::fitting {

inline constexpr std::size_t kMostFreeValues = 24;

struct FitRequest {
    Scene scene;  ///< with the holds to run with
    Target target;
    std::vector<FreeValue> free;
    /// The `startAddresses` that the user did not set. They are fitted too, unless the scene's own
    /// values fit as closely.
    std::vector<Address> openStart{};
    int jobs = availableJobs();
};

struct FitResult {
    Scene scene;
    std::vector<Address> movedStart{};  ///< the part of `openStart` that was fitted
    double rms = 0;                     ///< in px, over all of the target
    double rmsBefore = 0;               ///< infinite if the scene's own run fails
    RunIndex runs = 0;
    std::vector<Text> notes{};  ///< what a person should know before trusting the values
};

/// Finds the values that bring the scene's run closest to the target. Throws an InputError for a
/// bad request or if no trial runs, and Cancelled once `stop` is requested.
FitResult fit(
    const FitRequest& request, const OnProgress& onProgress = [](double) {},
    const std::stop_token& stop = {});

}  // namespace hillhop::fitting
