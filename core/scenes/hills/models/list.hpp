#pragma once

#include "core/scenes/hills/models/box2d/box2d.hpp"
#include "core/scenes/hills/models/chord/chord.hpp"
#include "core/scenes/hills/models/classic/classic.hpp"
#include "core/scenes/hills/models/exact/exact.hpp"
#include "core/scenes/hills/models/glide/glide.hpp"
#include "core/scenes/hills/models/log/log.hpp"
#include "core/scenes/hills/models/script/script.hpp"

namespace hillhop::hills {

inline std::vector<ModelSpec> builtInModels() {
    return {
        classicSpec(), chordSpec(), exactSpec(), box2dSpec(), glideSpec(), scriptSpec(), logSpec(),
    };
}

}  // namespace hillhop::hills
