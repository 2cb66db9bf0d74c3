#pragma once

#include "core/base/recording/arc.hpp"
#include "core/base/recording/regression.hpp"
#include "core/ground/surface.hpp"
#include "core/sim/model/frame.hpp"

namespace hillhop::hills {

/// A speed that a ball keeps while gravity should be taking it beyond.
struct SpeedLimit {
    enum class Kind { Cap, Least };

    Estimate speed;
    std::vector<FrameIndex> frames;  ///< in which the ball is at it
};

std::optional<SpeedLimit> findSpeedLimit(SpeedLimit::Kind kind, const Positions& path,
                                         const std::function<bool(FrameIndex)>& isRiding,
                                         double gravity, const Air& air);

}  // namespace hillhop::hills
