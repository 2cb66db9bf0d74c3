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
    std::string code;                     ///< declares `ground`, using `parts` and `values`
    std::optional<Text> note{};           ///< set if the ground is approximated
};

/// For a scene of hills. A formula covers the run up to frame `last`.
StandaloneGround standaloneGroundOf(const SharedScene& scene, FrameIndex last);

}  // namespace hillhop
