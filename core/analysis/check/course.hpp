#pragma once

#include "core/jump/fairness.hpp"
#include "core/sim/timeline/scene.hpp"

namespace hillhop::jump {

/// The first jump that no hold lands, among those ahead and all that are listed. Nothing for a
/// scene of another kind.
std::optional<Leap> firstImpossibleJump(const SharedScene& scene);

/// Where to look for a jump.
struct JumpPlace {
    std::optional<FrameIndex> frame;  ///< when the piece stands before it, if the run gets that far
    Vec2 middle{};
    double gap = 0;
};

JumpPlace placeOfJump(const SharedScene& scene, std::int64_t number);

}  // namespace hillhop::jump
