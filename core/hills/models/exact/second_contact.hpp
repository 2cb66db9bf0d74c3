#pragma once

#include "core/base/series.hpp"
#include "core/hills/models/exact/motion.hpp"
#include "core/hills/models/exact/track.hpp"

namespace hillhop::hills {

/// Where an arc first touches the ground in a second place.
struct SecondContact {
    double parameter = 0;
    /// The second contact. A closest point that has only just appeared can be missed at the root
    /// itself; the next arc finds it.
    std::optional<ClosestPoint> closest;
};

/// `advance` is how far the location has moved on from `start`, as a series in the parameter.
std::optional<SecondContact> findSecondContact(const Track& track, const Motion& start,
                                               const Series& advance, double length);

}  // namespace hillhop::hills
