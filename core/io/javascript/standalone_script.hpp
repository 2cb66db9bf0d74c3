#pragma once

#include <string>
#include <vector>

#include "core/sim/timeline/scene.hpp"

namespace hillhop {

/// A scene as one file of JavaScript that needs nothing else.
struct StandaloneScript {
    std::string text;
    std::vector<Text> notes;  ///< how it differs from the scene; its first lines say so too
};

/// For a scene with a script, or with a model that is also shipped as one. Throws an InputError
/// for any other. Endless ground that must become a polyline covers the run up to frame `last`.
StandaloneScript standaloneScriptOf(const SharedScene& scene, FrameIndex last);

}  // namespace hillhop
