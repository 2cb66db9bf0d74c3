#pragma once

#include <memory>
#include <optional>

#include "core/model/scene_kind.hpp"
#include "core/scenes/hills/ball.hpp"

namespace hillhop::hills {

/// What the columns of a frame are read from.
struct BallReport {
    Ball ball;
    std::optional<Push> push;  ///< the step's largest
    double clearance = 0;
    double energy = 0;
};

const std::vector<Readout<BallReport>>& ballColumns();

std::vector<Column> summaryFields();
std::unique_ptr<Tally> startTally(const SceneKind& kind);

}  // namespace hillhop::hills
