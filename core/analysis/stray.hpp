#pragma once

#include <optional>

#include "core/timeline/scene.hpp"

namespace hillhop {

/// How far apart two runs are at equal times. The frames are those of the first.
struct Stray {
    static constexpr double kVisible = 1;  ///< px

    double most = 0;  ///< px
    FrameIndex mostAt = 0;
    std::optional<FrameIndex> visibleFrom{};  ///< the first at which it is over kVisible
    bool isOfStepFreeModel = false;           ///< whose laws do not depend on the length of a frame
};

/// Compares each frame of `original`, up to `last`, with `other` at the same time in seconds.
Stray measureStray(const SharedScene& original, const SharedScene& other, FrameIndex last);

}  // namespace hillhop
