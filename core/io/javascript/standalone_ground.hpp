#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/sim/timeline/scene.hpp"

namespace hillhop {

/// A scene's ground in JavaScript.
struct StandaloneGround {
    std::vector<std::string_view> parts;  ///< the files of resources/export that it needs
    std::string code;                     ///< declares `ground`, from those and from `values`
    std::optional<Text> note{};           ///< if it is not exact
};

/// For a scene of hills. A formula covers the run up to frame `last`.
StandaloneGround standaloneGroundOf(const SharedScene& scene, FrameIndex last);

}  // namespace hillhop
