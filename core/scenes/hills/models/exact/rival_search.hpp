#pragma once

#include "core/math/series.hpp"
#include "core/scenes/hills/models/exact/motion.hpp"
#include "core/scenes/hills/models/exact/track.hpp"

namespace hillhop::hills {

/// Where an arc first touches the ground in a second place.
struct Rival {
    double parameter = 0;
    /// A foot that has only just appeared can be missed at the root itself; the next arc finds it.
    std::optional<Foot> foot;
};

/// `advance` is how far the seat has moved on from `start`, as a series in the parameter.
std::optional<Rival> findRival(const Track& track, const Motion& start, const Series& advance,
                               double length);

}  // namespace hillhop::hills
